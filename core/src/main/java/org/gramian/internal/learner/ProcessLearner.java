package org.gramian.internal.learner;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.approximate.Loss;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.setting.Values;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;

/**
 * Gaussian process regression. Its task holds the rows' weights, which the noise turns into costs.
 */
public final class ProcessLearner implements LearnerType {
  public static final Option<Double> NOISE =
      new Option<>(
              "noise",
              "VARIANCE",
              Values::number,
              "The variance of an observation's noise for gp, in units of the scaled target (default: learned)")
          .checked(variance -> Require.notNegative("the noise", variance));

  ProcessLearner() {}

  @Override
  public String name() {
    return "gp";
  }

  @Override
  public Target target() {
    return Target.NUMBERS;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(NOISE);
  }

  @Override
  public boolean hasSquaredLoss() {
    return true;
  }

  @Override
  public Optional<String> objection(Option<?> shared) {
    return shared.equals(Option.MKL)
        ? Optional.of(", which learns the weights of a plain sum a + b")
        : Optional.of(", which solves its system at once")
            .filter(unused -> shared.equals(Option.WARM_START));
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    return Tasks.single(
        Problem.regression(lesson.numbers(), lesson.weights(), 0), Origin.FIXED, Loss.SQUARED);
  }
}
