package org.gramian.data.internal.validate;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.model.FitReport;

/** Cross-validates the candidates of a search, while its run has time. */
final class Judge implements AutoCloseable {
  private final Validation validation;
  private final RepeatedFolds folds;
  private final IntPredicate wild;
  private final boolean calibrates;
  private final Run run;

  /** Calibration takes five more fits, so it is left out unless the score needs it. */
  Judge(Validation validation, boolean calibrates, Run run) {
    this.validation = validation;
    this.folds = new RepeatedFolds(validation, run);
    this.wild = validation.fitting().wildTargets();
    this.calibrates = calibrates;
    this.run = run;
  }

  /** Returns nothing if the time runs out. */
  Optional<Trials.Tried> of(Options candidate) {
    Options tried = calibrates ? candidate : candidate.without(Option.PROBABILITY);
    return Deadline.attemptWithin(
            run.secondsLeft(), () -> folds.of(validation.fitting().with(tried)))
        .filter(
            all ->
                all.stream().noneMatch(fold -> fold.report().stop() == FitReport.Stop.TIME_LIMIT))
        .map(
            all ->
                scored(
                    candidate,
                    all.stream()
                        .map(fold -> fold.without(wild))
                        .filter(fold -> fold.rows().length > 0)
                        .toList()));
  }

  /** Frees the trials' memory for the last fit. */
  @Override
  public void close() {
    folds.forget();
  }

  private Trials.Tried scored(Options candidate, List<Validation.Held> held) {
    return new Trials.Tried(
        candidate,
        validation.pooled(held),
        () -> held.stream().map(validation::scores).toList(),
        () -> validation.squaredError(held),
        held.stream().allMatch(fold -> fold.report().converged()));
  }
}
