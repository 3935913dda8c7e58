package org.gramian.pipeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gramian.InputException;

/** Tries candidates, each once and while there is time, and remembers the best. */
final class Trials {
  private final Function<Candidate, Optional<Trial>> validate;
  private final String metric;
  private final Consumer<Trial> observer;
  private final Map<Candidate, Trial> done = new LinkedHashMap<>();
  private Optional<Trial> best = Optional.empty();
  private boolean outOfTime;

  /**
   * Starts with none.
   *
   * @param validate gives nothing if the time runs out
   */
  Trials(Function<Candidate, Optional<Trial>> validate, String metric, Consumer<Trial> observer) {
    this.validate = validate;
    this.metric = metric;
    this.observer = observer;
  }

  /** Returns the candidate's score, turned so that more is better. It is lowest once time is up. */
  double merit(Candidate candidate) {
    if (!outOfTime && !done.containsKey(candidate)) {
      Optional<Trial> trial = validate.apply(candidate);
      outOfTime = trial.isEmpty();
      trial.ifPresent(this::add);
    }
    Trial trial = done.get(candidate);
    return trial == null ? Double.NEGATIVE_INFINITY : merit(trial);
  }

  private void add(Trial trial) {
    done.put(trial.candidate, trial);
    if (best.isEmpty() || merit(trial) > merit(best.get())) {
      best = Optional.of(trial);
    }
    observer.accept(trial);
  }

  private double merit(Trial trial) {
    double score =
        trial
            .scores()
            .metrics()
            .getOrDefault(metric, OptionalDouble.empty())
            .orElseThrow(
                () ->
                    new InputException(
                        "these rows do not define " + metric + ". Choose another --metric."));
    return Evaluation.isError(metric) ? -score : score;
  }

  String metric() {
    return metric;
  }

  List<Trial> all() {
    return List.copyOf(done.values());
  }

  Optional<Trial> best() {
    return best;
  }

  boolean ranOutOfTime() {
    return outOfTime;
  }
}
