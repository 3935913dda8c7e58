package org.gramian.learn;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.ApproximateEngine;
import org.gramian.internal.train.Cost;
import org.gramian.kernel.Kernel;

/** The settings that all support vector machines have. */
record Settings(Cost cost, double tolerance, OptionalInt rank, Resources resources) {
  static Settings defaults() {
    return new Settings(Cost.of(1), 0.001, OptionalInt.empty(), Resources.defaults());
  }

  Settings withC(double c) {
    return new Settings(new Cost(c, cost.nu()), tolerance, rank, resources);
  }

  Settings withNu(double nu) {
    return new Settings(
        new Cost(cost.c(), OptionalDouble.of(Require.share("nu", nu))), tolerance, rank, resources);
  }

  Settings withoutNu() {
    return new Settings(Cost.of(cost.c()), tolerance, rank, resources);
  }

  Settings withTolerance(double tolerance) {
    return new Settings(cost, Require.positive("the tolerance", tolerance), rank, resources);
  }

  Settings withRank(int rank) {
    Require.within("the rank", rank, 1, Landmarks.MOST);
    return new Settings(cost, tolerance, OptionalInt.of(rank), resources);
  }

  boolean canApproximate() {
    return cost.nu().isEmpty() && Double.isFinite(cost.c());
  }

  <T> ApproximateEngine<T> approximation(Kernel<T> kernel, List<T> examples, Run run) {
    if (!canApproximate()) {
      throw new InputException("an approximate fit needs a finite C, and takes no nu. Set C.");
    }
    return new ApproximateEngine<>(kernel, examples, rank.orElseThrow(), tolerance, run);
  }

  Settings withResources(Resources resources) {
    return new Settings(cost, tolerance, rank, resources);
  }

  /**
   * Returns the settings of one stage of a job, which has that part of its time and its progress.
   */
  Settings stage(double from, double to) {
    Listener whole = resources.listener();
    Resources part =
        resources.listener(
            new Listener() {
              @Override
              public void progress(double fraction, double gap) {
                whole.progress(from + fraction * (to - from), gap);
              }

              @Override
              public void note(String message) {
                whole.note(message);
              }
            });
    return withResources(
        resources
            .timeLimit()
            .map(
                limit ->
                    part.timeLimit(
                        Duration.ofMillis(
                            (long)
                                ((to - from)
                                    * (1e3 * (double) limit.toSeconds() + limit.toMillisPart())))))
            .orElse(part));
  }
}
