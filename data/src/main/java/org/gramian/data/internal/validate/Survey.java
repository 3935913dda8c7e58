package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.predict.Metric;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.RidgeEngine;

/**
 * The automatic search of data whose kernel was left open. A ridge explores the kernels, since all
 * its trials cost the same, and each learner that may be chosen then tries what it found.
 *
 * @param whole has all the rows, which the learner that is chosen must be able to fit
 * @param calibrates whether the trials must be calibrated to be scored
 */
record Survey(
    Fitting whole, Scope scope, Validation validation, Trials trials, boolean calibrates, Run run) {
  /** Of the time, where the exploration's own trials cannot be chosen. */
  private static final double SCOUTING_SHARE = 0.6;

  /**
   * Takes the first candidate, which has been tried, and the search over its own widths and
   * numbers.
   */
  void run(Options start, Runnable usual) {
    if (trials.ranOutOfTime()) {
      return;
    }
    LearnerType squared = whole.learner().classifies() ? Learners.RIDGE_CLASSIFIER : Learners.RIDGE;
    List<Options> learners = new ArrayList<>(List.of(start));
    if (!whole.wasGiven(Learners.LEARNER)) {
      whole.under(squared, List.of()).filter(this::isAffordable).ifPresent(learners::add);
    }
    Optional<Options> direct = learners.stream().filter(this::explores).findFirst();
    Options found =
        direct.map(ridge -> scope.explore(trials, ridge)).orElseGet(() -> scout(squared, start));
    direct.ifPresent(learners::remove);
    for (Options learner : learners) {
      Options candidate = learner.with(Recipe.KERNEL, found.get(Recipe.KERNEL));
      if (learner.get(Learners.LEARNER).equals(found.get(Learners.LEARNER))
          && !whole.wasGiven(Option.C)) {
        trials.merit(candidate.with(Option.C, found.get(Option.C)));
      } else {
        new Climb(trials, candidate, Optional.empty(), Climb.open(whole, candidate)).alongC();
      }
    }
    if (direct.isEmpty() || whole.learner().classifies()) {
      usual.run();
    }
  }

  private boolean isAffordable(Options ridge) {
    return ridge.has(Option.APPROXIMATE)
        || RidgeEngine.hasRoomForFactor(whole.rows().size(), run.cacheBudget());
  }

  /** Says whether the trials of an exploration are just those that this learner is to have. */
  private boolean explores(Options learner) {
    return learner.get(Learners.LEARNER).hasSquaredLoss()
        && !calibrates
        && Stream.of(Option.C, Option.APPROXIMATE, Option.MULTICLASS).noneMatch(whole::wasGiven);
  }

  /** Explores apart from the trials, free of all that the user fixed for the learner. */
  private Options scout(LearnerType squared, Options start) {
    List<Option<?>> dropped = new ArrayList<>(Learners.options());
    dropped.add(Recipe.THRESHOLD);
    dropped.removeAll(List.of(Option.CLASS_WEIGHT, Option.POSITIVE));
    // A ridge refuses wild targets.
    Optional<Options> scout =
        whole.under(squared, dropped).or(() -> whole.under(Learners.SVR, dropped));
    if (scout.isEmpty()) {
      return start;
    }
    try (Run own = run.part(SCOUTING_SHARE);
        Judge judge = new Judge(validation, false, own)) {
      Metric any = Metric.of(squared.classifies(), false).get(0);
      return scope.explore(new Trials(judge::of, any, done -> {}), scout.get());
    }
  }
}
