package org.gramian.data.internal.validate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.Scores;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.setting.Remedies;

/** Tries candidates, each once and while there is time, and remembers the best. */
public final class Trials {
  private final Function<Options, Optional<Tried>> validate;
  private final Metric metric;
  private final IntConsumer observer;
  private final Map<Options, Tried> done = new LinkedHashMap<>();
  private final Map<Options, Double> merits = new HashMap<>();
  private Optional<Tried> best = Optional.empty();
  private boolean outOfTime;

  /** One candidate, with its pooled scores and the way to those of its folds. */
  public record Tried(
      Options options,
      Scores scores,
      Supplier<List<Scores>> folds,
      DoubleSupplier squaredError,
      boolean converged) {}

  /**
   * Starts with none.
   *
   * @param validate gives nothing if the time runs out
   * @param observer hears the number of trials so far
   */
  Trials(Function<Options, Optional<Tried>> validate, Metric metric, IntConsumer observer) {
    this.validate = validate;
    this.metric = metric;
    this.observer = observer;
  }

  /** Returns the candidate's score, turned so that more is better. It is lowest once time is up. */
  double merit(Options candidate) {
    if (!outOfTime && !done.containsKey(candidate)) {
      Optional<Tried> trial = validate.apply(candidate);
      outOfTime = trial.isEmpty();
      trial.ifPresent(this::add);
    }
    return merits.getOrDefault(candidate, Double.NEGATIVE_INFINITY);
  }

  /** Tries the first candidate, and gives up the search if that takes longer than this. */
  void begin(Options candidate, double seconds) {
    outOfTime = Deadline.attemptWithin(seconds, () -> merit(candidate)).isEmpty() || outOfTime;
  }

  /** Tries a candidate likewise, and returns its {@link Validation#squaredError} or infinity. */
  double squaredError(Options candidate) {
    merit(candidate);
    Tried trial = done.get(candidate);
    return trial == null ? Double.POSITIVE_INFINITY : trial.squaredError.getAsDouble();
  }

  private void add(Tried trial) {
    done.put(trial.options, trial);
    merits.put(trial.options, merit(trial));
    if (best.isEmpty() || merit(trial.options) > merit(best.get().options)) {
      best = Optional.of(trial);
    }
    observer.accept(done.size());
  }

  private double merit(Tried trial) {
    double score =
        trial
            .scores()
            .get(metric)
            .orElseThrow(
                () ->
                    new InputException(
                        Message.of(
                            "these rows do not define " + metric.key() + ". Choose another ",
                            Remedies.METRIC,
                            ".")));
    return metric.merit(score);
  }

  public Metric metric() {
    return metric;
  }

  public List<Tried> all() {
    return List.copyOf(done.values());
  }

  public Optional<Tried> best() {
    return best;
  }

  public boolean ranOutOfTime() {
    return outOfTime;
  }
}
