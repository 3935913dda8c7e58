package org.gramian.data.internal.report;

import java.time.format.DateTimeFormatter;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.gramian.data.internal.cell.Dates;
import org.gramian.internal.text.Numbers;

/** One side of a plot, with ticks at round numbers of a unit. */
record Axis(String title, double least, double most, DoubleFunction<String> labels, double unit) {
  private static final int TICKS = 5;
  private static final double YEAR = 365.25;

  Axis(String title, double least, double most, DoubleFunction<String> labels) {
    this(title, least, most, labels, 1);
  }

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

  /** Takes days. They count from about the start of 1900, so multiples of a year are New Years. */
  static Axis ofDays(String title, DoubleStream days) {
    Axis plain = around(title, days);
    double span = plain.most - plain.least;
    // Up to that span, the ticks would be half a year apart.
    boolean inYears = span > (TICKS + 1) * YEAR / 2;
    DateTimeFormatter form =
        DateTimeFormatter.ofPattern(
            inYears ? "uuuu" : span > YEAR ? "uuuu-MM" : span > TICKS ? "MMM d" : "d, HH:mm",
            Locale.ENGLISH);
    return new Axis(
        title,
        plain.least,
        plain.most,
        value -> form.format(Dates.moment(inYears ? value + YEAR / 2 : value)),
        inYears ? YEAR : 1);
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
    double power = unit * Math.pow(10, Math.floor(Math.log10((most - least) / unit / TICKS)));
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
