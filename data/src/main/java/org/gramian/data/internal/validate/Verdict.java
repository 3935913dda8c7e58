package org.gramian.data.internal.validate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.predict.Truth;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Chooses the metric of a search, and says if its best is no better than a constant. */
final class Verdict {
  /** With this share of the rows in one class, always predicting it is hard to beat on accuracy. */
  private static final double LOPSIDED = 0.8;

  /** In standard errors. The best of many trials is about one ahead by luck alone. */
  private static final double CONVINCING = 2;

  private Verdict() {}

  static Metric metric(Optional<String> named, Options options, Truth truth) {
    List<Metric> metrics = Metric.of(truth.hasClasses(), options.get(Option.PROBABILITY));
    if (named.isPresent()) {
      return metrics.stream()
          .filter(metric -> metric.key().equals(named.get()))
          .findFirst()
          .orElseThrow(
              () ->
                  new InputException(
                      "the metric must be one of "
                          + metrics.stream().map(Metric::key).collect(Collectors.joining(", "))
                          + ", not "
                          + Text.quoted(named.get())
                          + "."));
    }
    if (truth.sizes().values().stream()
        .noneMatch(size -> (double) size >= LOPSIDED * truth.labels().size())) {
      return metrics.get(0);
    }
    options
        .resources()
        .listener()
        .note(
            Message.of(
                "One class has most of the rows, so the search judges by balanced_accuracy (",
                Remedies.METRIC,
                ")."));
    return Metric.BALANCED_ACCURACY;
  }

  /** Always the positive class may beat always the commonest, as it does in f1. */
  private static OptionalDouble bar(Scores scores, Metric metric) {
    return Stream.concat(
            Stream.of(scores.baseline()), scores.truth().positive().map(scores::ofAlways).stream())
        .flatMapToDouble(constant -> constant.get(metric).stream())
        .map(metric::merit)
        .max();
  }

  static void warnIfNoBetter(Trials.Tried best, Metric metric, Listener listener) {
    double score = best.scores().get(metric).orElseThrow();
    double bar = bar(best.scores(), metric).orElse(Double.NEGATIVE_INFINITY);
    double[] gains =
        best.folds().get().stream()
            .flatMapToDouble(
                fold ->
                    fold.get(metric).stream()
                        .flatMap(
                            own ->
                                bar(fold, metric).stream()
                                    .map(constant -> metric.merit(own) - constant)))
            .toArray();
    double mean = Arrays.stream(gains).average().orElse(0);
    double error =
        gains.length < 2
            ? 0
            : Math.sqrt(
                Arrays.stream(gains).map(gain -> Math.pow(gain - mean, 2)).sum()
                    / (gains.length - 1)
                    / gains.length);
    if (metric.merit(score) - bar <= CONVINCING * error) {
      listener.note(
          "Warning: the best "
              + metric.key()
              + ", "
              + Numbers.rounded(score, 3)
              + ", is no better than the baseline of a constant prediction, "
              + Numbers.rounded(metric.merit(bar), 3)
              + ", within the spread of the folds. The model may have learned nothing.");
    }
  }
}
