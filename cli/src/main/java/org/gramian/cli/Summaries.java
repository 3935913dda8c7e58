package org.gramian.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trial;

/** The parts of summaries that several commands print. */
final class Summaries {
  /** A confusion matrix of more classes does not fit a screen. */
  private static final int MOST_CLASSES_SHOWN = 30;

  /** These name columns, which stay text even if they look like numbers. */
  private static final Set<String> NAMES =
      Set.of("weight", "node-attribute", "edge-attribute", "separator");

  private Summaries() {}

  static Summary of(Model model) {
    FitReport report = model.report();
    Summary summary = withKernel(model, new Summary().add("learner", model.learnerName()));
    String flags =
        model.settings().entrySet().stream()
            .map(
                setting ->
                    Flag.named(setting.getKey())
                        + (setting.getValue().isEmpty() ? "" : " " + setting.getValue()))
            .collect(Collectors.joining(" "));
    Map<String, Object> settings = new LinkedHashMap<>();
    model
        .settings()
        .forEach((flag, value) -> settings.put(flag.replace('-', '_'), typed(flag, value)));
    summary.field("settings", settings).field("calibrated", model.calibrated());
    if (!flags.isEmpty()) {
      summary.line("settings", flags);
    }
    if (!model.target().isEmpty()) {
      summary.add("target", model.target());
    }
    if (!model.classes().isEmpty()) {
      summary.add("classes", model.classes());
    }
    model.positiveClass().ifPresent(name -> summary.add("positive", name));
    if (model.calibrated()) {
      summary.add("calibrated", true);
    }
    summary.add("support_vectors", model.supportVectors());
    model.logMarginalLikelihood().ifPresent(value -> summary.add("log_marginal_likelihood", value));
    model.jitter().ifPresent(value -> summary.add("jitter", value));
    // A LIBSVM file does not say how its fit went.
    return report.rows() == 0 ? summary : withFit(report, summary);
  }

  private static Object typed(String flag, String value) {
    return value.isEmpty()
        ? (Object) true
        : !NAMES.contains(flag) && Decimals.isNumber(value) ? new BigDecimal(value) : value;
  }

  static Summary withKernel(Model model, Summary summary) {
    return summary.field("kernel", model.kernel()).line("kernel", Text.abridged(model.kernel()));
  }

  private static Summary withFit(FitReport report, Summary summary) {
    summary
        .add("rows", report.rows())
        .add("converged", report.converged())
        .field("stop", Text.word(report.stop()))
        .add("gap", report.gap());
    report.objective().ifPresent(objective -> summary.add("objective", objective));
    report.bias().ifPresent(bias -> summary.add("bias", bias));
    if (!report.kernelWeights().isEmpty()) {
      summary.add("kernel_weights", report.kernelWeights());
    }
    if (!report.mistakes().isEmpty()) {
      summary.add("epochs", report.mistakes().size()).add("mistakes", report.mistakes());
    }
    return summary;
  }

  static Summary of(Trial trial) {
    Summary summary =
        new Summary().field("learner", trial.learnerName()).field("kernel", trial.kernel());
    trial
        .numbers()
        .forEach((name, value) -> summary.field(name, Double.isFinite(value) ? value : "inf"));
    return summary;
  }

  static Summary withBaseline(Evaluation scores) {
    Map<String, OptionalDouble> baseline = scores.baseline().metrics();
    Summary summary = new Summary().line("rows", Summary.shown(scores.rows()));
    of(scores).fields().forEach(summary::field);
    scores
        .metrics()
        .forEach(
            (name, value) ->
                summary.line(
                    name.replace('_', ' '),
                    !baseline.containsKey(name)
                        ? Summary.shown(value)
                        : String.format(
                            Locale.ROOT,
                            "%-11s (baseline %s)",
                            Summary.shown(value),
                            Summary.shown(baseline.getOrDefault(name, OptionalDouble.empty())))));
    return summary.field("baseline", baseline);
  }

  static Summary of(Evaluation scores) {
    Summary summary = new Summary().add("rows", scores.rows());
    scores.metrics().forEach(summary::add);
    if (!scores.classes().isEmpty()) {
      summary.field("classes", scores.classes()).field("confusion", List.of(scores.confusion()));
    }
    return summary;
  }

  static void showConfusion(Evaluation scores, Summary summary) {
    List<String> classes = scores.classes();
    if (classes.isEmpty() || classes.size() > MOST_CLASSES_SHOWN) {
      return;
    }
    List<List<String>> cells = new ArrayList<>();
    cells.add(Stream.concat(Stream.of("true \\ predicted"), classes.stream()).toList());
    int[][] confusion = scores.confusion();
    for (int c = 0; c < confusion.length; c++) {
      Stream<String> counts = Arrays.stream(confusion[c]).mapToObj(Numbers::grouped);
      cells.add(Stream.concat(Stream.of(classes.get(c)), counts).toList());
    }
    summary.table(cells, column -> column > 0);
  }

  /** Says why a fit did not converge, and what would help. */
  static String whyNotConverged(FitReport report) {
    String reason =
        switch (report.stop()) {
          case CONVERGED, TIME_LIMIT -> "the time limit ran out. Raise --time-limit to go further.";
          case STEP_LIMIT ->
              "the problem is too ill-conditioned for the step limit. Lower -C or raise --nu, scale the data, or"
                  + " pass --time-limit, which lifts the step limit.";
          case EPOCH_LIMIT ->
              "the last epoch still had "
                  + Numbers.count(
                      report.mistakes().get(report.mistakes().size() - 1), "mistake", "mistakes")
                  + ", so the classes are not separable with this kernel, or not yet. Raise --epochs, add"
                  + " constant() for a bias, try another kernel, or pass --average.";
          case PRECISION_LIMIT ->
              "double precision cannot resolve the tolerance at this scale. Scale the data, lower"
                  + " -C, or raise --nu or --tolerance.";
        };
    return "Not converged, with a gap of " + Numbers.rounded(report.gap(), 3) + ": " + reason;
  }

  static double secondsSince(long nanos) {
    return Math.round((System.nanoTime() - nanos) / 1e6) / 1e3;
  }
}
