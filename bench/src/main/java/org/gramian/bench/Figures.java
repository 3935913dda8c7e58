package org.gramian.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.DoubleStream;
import org.gramian.data.internal.io.AtomicFile;

/** Named measurements, kept in a file so that a benchmark can resume. */
final class Figures {
  /** Each figure is the median of this many runs. */
  static final int RUNS = 3;

  /** A run that takes longer is timed once per machine. */
  static final double MOST_SECONDS_TO_REPEAT = 120;

  static final String FIT = "fit";
  static final String FIRST_FIT = "fit.first";
  static final String PREDICT = "predict";
  static final String CUT_OFF = "cut-off";
  static final String DISAGREES = "disagrees";
  static final String FIT_ONE_THREAD = "fit.one-thread";
  static final String WHOLE = "whole";
  static final String MEGABYTES = "megabytes";
  static final String OBJECTIVE = "objective";
  static final String ACCURACY = "accuracy";
  static final String TIMED_ONCE = "timed-once";

  private final Properties values = new Properties();

  static Figures load(Path file) throws IOException {
    Figures figures = new Figures();
    try (InputStream in = Files.newInputStream(file)) {
      figures.values.load(in);
    }
    return figures;
  }

  static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted[sorted.length / 2];
  }

  static double geometricMean(List<Double> ratios) {
    return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow());
  }

  void save(Path file) throws IOException {
    AtomicFile.write(file, out -> values.store(out, null));
  }

  Figures put(String name, double value) {
    values.setProperty(name, Double.toString(value));
    return this;
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** Returns a figure, or NaN if it was not measured. */
  double get(String name) {
    return Double.parseDouble(values.getProperty(name, "NaN"));
  }

  String marked(String name) {
    return (has(CUT_OFF) ? "> " : "")
        + Markdown.shown(get(name))
        + (has(TIMED_ONCE) && !name.equals(MEGABYTES) ? "†" : "")
        + (has(DISAGREES) ? "‡" : "");
  }

  /** Returns what a reference is compared by: its objective, or with many classes its accuracy. */
  String measure() {
    return has(OBJECTIVE) ? OBJECTIVE : ACCURACY;
  }

  boolean agrees(String measure, double other) {
    return Math.abs(other - get(measure))
        <= (measure.equals(OBJECTIVE) ? 1e-4 * Math.abs(get(OBJECTIVE)) : 0.002);
  }
}
