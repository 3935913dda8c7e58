package org.gramian.learn;

import java.time.Duration;
import java.util.OptionalDouble;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.internal.text.Require;
import org.gramian.internal.train.Cost;

/** The settings that all support vector machines have. */
record Settings(Cost cost, double tolerance, Resources resources) {
  static Settings defaults() {
    return new Settings(Cost.of(1), 0.001, Resources.defaults());
  }

  Settings withC(double c) {
    return new Settings(new Cost(c, cost.nu()), tolerance, resources);
  }

  Settings withNu(double nu) {
    return new Settings(
        new Cost(cost.c(), OptionalDouble.of(Require.share("nu", nu))), tolerance, resources);
  }

  Settings withoutNu() {
    return new Settings(Cost.of(cost.c()), tolerance, resources);
  }

  Settings withTolerance(double tolerance) {
    return new Settings(cost, Require.positive("the tolerance", tolerance), resources);
  }

  Settings withResources(Resources resources) {
    return new Settings(cost, tolerance, resources);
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
                limit -> part.timeLimit(Duration.ofMillis((long) ((to - from) * limit.toMillis()))))
            .orElse(part));
  }
}
