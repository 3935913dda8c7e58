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

  /** A fit that reports less has not shown its pace. */
  private static final double LEAST_FRACTION = 0.01;

  /** The first seconds say little of the rest. */
  private static final double SETTLING = 3;

  /** The trials may take about this share of the time that the fit has left. */
  private static final double TRIAL_SHARE = 0.1;

  /** A trial on twice the rows takes up to so many times as long. */
  private static final double GROWTH = 4;

  private static final int FIRST_TRIED = 8 * RANK;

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
      offer(TRIAL_SHARE * seconds * (1 - fraction) / Math.max(fraction, LEAST_FRACTION));
    }
  }

  /**
   * Tries ever more rows while so many seconds allow. It says nothing if these settings or rows
   * cannot be approximated or scored.
   */
  private void offer(double seconds) {
    long start = System.nanoTime();
    Optional<String> found = Optional.empty();
    try {
      for (int rows = FIRST_TRIED;
          rows <= data.rows() && GROWTH * Summaries.secondsSince(start) < seconds;
          rows *= 2) {
        found = Optional.of(trial(rows));
      }
    } catch (InputException | TimeLimitException e) {
      return;
    }
    found.ifPresent(display::note);
  }

  private String trial(int rows) {
    Dataset sample = data.sample(rows, 0);
    long start = System.nanoTime();
    Evaluation rough = scores(trainer.approximate(RANK), sample);
    double seconds = Summaries.secondsSince(start) * data.rows() / rows;
    Evaluation exact = scores(trainer, sample);
    String metric = exact.classes().isEmpty() ? "rmse" : "accuracy";
    return "This fit is long. With --approximate "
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
        + " exactly; more rows favour the exact fit.";
  }

  private Evaluation scores(Trainer way, Dataset sample) {
    return way.crossValidate(sample, Split.usual(2, 0)).overall();
  }

  private static String shown(Evaluation scores, String metric) {
    return Numbers.rounded(
        scores.metrics().getOrDefault(metric, OptionalDouble.empty()).orElse(Double.NaN), 3);
  }
}
