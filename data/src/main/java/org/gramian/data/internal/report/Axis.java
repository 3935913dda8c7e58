package org.gramian.data.internal.report;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.gramian.internal.text.Numbers;

/** One side of a plot, with ticks at round numbers. */
record Axis(String title, double least, double most, DoubleFunction<String> labels) {
  private static final int TICKS = 5;

  static Axis share(String title) {
    return new Axis(title, 0, 1, Axis::plain);
  }

  /** Covers the values, with a little room on either side. */
  static Axis around(String title, DoubleStream values) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    double size = Math.max(Math.abs(all.getMin()), Math.abs(all.getMax()));
    double room =
        all.getMax() - all.getMin() > 1e-9 * size
            ? 0.05 * (all.getMax() - all.getMin())
            : Math.max(1, 0.1 * size);
    return new Axis(title, all.getMin() - room, all.getMax() + room, Axis::plain);
  }

  private static String plain(double value) {
    double size = Math.abs(value);
    return size >= 1e9
        ? Numbers.rounded(value / 1e9, 6) + "G"
        : size >= 1e6
            ? Numbers.rounded(value / 1e6, 6) + "M"
            : size >= 1e4 ? Numbers.rounded(value / 1e3, 6) + "k" : Numbers.rounded(value, 6);
  }

  /** Returns how far along it a value lies, from 0 to 1. */
  double place(double value) {
    return (value - least) / (most - least);
  }

  double at(double place) {
    return least + place * (most - least);
  }

  double[] ticks() {
    double power = Math.pow(10, Math.floor(Math.log10((most - least) / TICKS)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(factor -> factor * power)
            .filter(size -> (most - least) / size <= TICKS + 1)
            .findFirst()
            .orElse(10 * power);
    return LongStream.rangeClosed(
            (long) Math.ceil(least / step - 1e-9), (long) Math.floor(most / step + 1e-9))
        .mapToDouble(k -> (double) k * step)
        .toArray();
  }
}
