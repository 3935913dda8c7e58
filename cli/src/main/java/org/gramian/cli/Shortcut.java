package org.gramian.cli;

import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.InputException;
import org.gramian.TimeLimitException;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Evaluation;
import org.gramian.pipeline.Split;
import org.gramian.pipeline.Trainer;

/**
 * Tells the user of a long exact fit what an approximate one would save and cost, from a trial of
 * both on some of the rows.
 */
final class Shortcut {
  private static final int RANK = 1000;

  /** A fit is long if it has more seconds left than these. */
  private static final double LONG = 60;

  /** The first seconds say little of the rest. */
  private static final double SETTLING = 3;

  /** The trial's two exact fits take about a twentieth of the time of the whole, or less. */
  private static final double TRIED_SHARE = 0.3;

  private static final int MOST_TRIED = 100_000;
  private static final int LEAST_TRIED = 4 * RANK;

  private final Trainer trainer;
  private final Dataset data;

  private final Display display;
  private boolean considered;

  Shortcut(Trainer trainer, Dataset data, Display display) {
    this.trainer = trainer;
    this.data = data;
    this.display = display;
  }

  void consider(double fraction, double seconds) {
    if (!considered && seconds >= SETTLING && seconds * (1 - fraction) > LONG * fraction) {
      considered = true;
      offer().ifPresent(display::note);
    }
  }

  /** Returns nothing if these settings or rows cannot be approximated or scored. */
  Optional<String> offer() {
    int rows = (int) Math.min(MOST_TRIED, TRIED_SHARE * data.rows());
    if (rows < LEAST_TRIED) {
      return Optional.empty();
    }
    Dataset sample = data.sample(rows, 0);
    try {
      long start = System.nanoTime();
      Evaluation rough = scores(trainer.approximate(RANK), sample);
      double seconds = (System.nanoTime() - start) / 1e9 * data.rows() / rows;
      Evaluation exact = scores(trainer, sample);
      String metric = exact.classes().isEmpty() ? "rmse" : "accuracy";
      return Optional.of(
          "This fit is long. With --approximate "
              + RANK
              + " it should take under "
              + Display.duration(seconds)
              + ". In a trial on "
              + Numbers.grouped(rows / 2)
              + " of the rows, the held-out "
              + metric
              + " was "
              + shown(rough, metric)
              + " that way and "
              + shown(exact, metric)
              + " exactly; more rows favour the exact fit.");
    } catch (InputException | TimeLimitException e) {
      return Optional.empty();
    }
  }

  private Evaluation scores(Trainer way, Dataset sample) {
    return way.crossValidate(sample, Split.usual(2, 0)).overall();
  }

  private static String shown(Evaluation scores, String metric) {
    return Numbers.rounded(
        scores.metrics().getOrDefault(metric, OptionalDouble.empty()).orElse(Double.NaN), 3);
  }
}
