package org.gramian.internal.learner;

import java.util.List;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;
import org.gramian.model.Multiclass;

/** Least-squares classification: each machine is a ridge on targets of ±1. */
final class RidgeClassifierLearner implements LearnerType {
  @Override
  public String name() {
    return "ridge-classifier";
  }

  @Override
  public Target target() {
    return Target.CLASSES;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(Option.C);
  }

  /** Against the rest, all the machines share one factorisation. */
  @Override
  public Options defaults() {
    return Options.NONE.with(Option.MULTICLASS, Multiclass.ONE_AGAINST_REST);
  }

  @Override
  public boolean hasSquaredLoss() {
    return true;
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    Tasks contests =
        Tasks.ofContests(
            lesson.classes().orElseThrow(),
            Require.positive("for ridge-classifier, C", options.get(Option.C)),
            Origin.FIXED,
            RidgeClassifierLearner::asRegression);
    return new Tasks(contests.list(), contests.groups(), contests.origin(), Loss.SQUARED);
  }

  private static Problem asRegression(Problem contest) {
    double[] costs = contest.upper().clone();
    Dense.addMultiple(-1, contest.lower(), costs);
    return new Problem(contest.examples(), contest.targets(), Dense.times(-1, costs), costs, 0);
  }
}
