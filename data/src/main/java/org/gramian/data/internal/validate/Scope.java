package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.metric.MetricLearning;
import org.gramian.internal.metric.Steps;

/**
 * What a search for a table's kernel has to work with.
 *
 * @param forms those that differ on these rows, and that all the rows are not too wide for
 */
record Scope(Fitting sample, List<Design.Form> forms) {
  /** Each class takes a solution of its own in every trial. */
  private static final int MOST_CLASSES = 100;

  private static final int MOST_STEPS = 16;
  private static final int LEAST_STEPS = 4;

  /** A round with more steps than this in all spends most of its time on them. */
  private static final int AFFORDABLE_STEPS = 300;

  /** Returns nothing if there is no kernel on numbers and categories to look for. */
  static Optional<Scope> of(Fitting whole, FoldRule rule) {
    if (whole.wasGiven(Recipe.KERNEL)
        || whole.learner().equals(Learners.GP)
        || whole.learner().target() == LearnerType.Target.NONE
        || !whole.features().plan().uses(Field.Kind.ANY)) {
      return Optional.empty();
    }
    Fitting sample = SearchSample.of(whole, rule);
    List<Vector> some = vectors(sample);
    if (sample.truth().sizes().size() > MOST_CLASSES
        || new FeatureNumbers(some).count() > MetricLearning.MOST_FEATURES) {
      return Optional.empty();
    }
    // The last fit learns its metric from other rows, which may have features that these lack.
    List<Vector> all = some.size() == whole.rows().size() ? some : vectors(whole);
    int features = new FeatureNumbers(all).count();
    if (features > MetricLearning.MOST_FEATURES) {
      return Optional.empty();
    }
    List<Design.Form> forms = new ArrayList<>(List.of(Design.Form.PLAIN));
    withSteps(some, all).ifPresent(forms::add);
    if (features > 1 && features <= MetricLearning.MOST_IN_FULL) {
      forms.add(new Design.Form(0, true));
    }
    return Optional.of(new Scope(sample, forms));
  }

  private static List<Vector> vectors(Fitting fitting) {
    return fitting.features().vectors(fitting.rows());
  }

  private static Optional<Design.Form> withSteps(List<Vector> some, List<Vector> all) {
    for (int most = MOST_STEPS; most >= LEAST_STEPS; most /= 2) {
      Steps steps = Steps.fit(most, some);
      if ((steps.count() <= AFFORDABLE_STEPS || most == LEAST_STEPS)
          && steps.count() > steps.flights().size()
          && Steps.mostAmong(most, all) <= MetricLearning.MOST_FEATURES) {
        return Optional.of(new Design.Form(most, false));
      }
    }
    return Optional.empty();
  }
}
