package org.gramian.data.internal.validate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.Forms;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.metric.MetricLearning;
import org.gramian.internal.metric.Steps;
import org.gramian.internal.option.Options;

/**
 * What a search for a kernel has to work with.
 *
 * @param forms those that differ on these rows, and that all the rows are not too wide for; none if
 *     there are no numbers or categories
 */
record Scope(Fitting sample, List<Design.Form> forms, Map<String, Forms> structures) {
  /** Each class takes a solution of its own in every trial. */
  private static final int MOST_CLASSES = 100;

  private static final int MOST_STEPS = 16;
  private static final int LEAST_STEPS = 4;

  /** A round with more steps than this in all spends most of its time on them. */
  private static final int AFFORDABLE_STEPS = 300;

  /** Returns nothing if there is no kernel to look for. */
  static Optional<Scope> of(Fitting whole, FoldRule rule) {
    if (whole.wasGiven(Recipe.KERNEL)
        || whole.learner().equals(Learners.GP)
        || whole.learner().target() == LearnerType.Target.NONE) {
      return Optional.empty();
    }
    Map<String, Forms> structures = new LinkedHashMap<>();
    whole
        .schema()
        .features()
        .forEach(
            column ->
                Forms.of(whole.schema(), column).ifPresent(own -> structures.put(column, own)));
    boolean hasVectors = whole.features().plan().uses(Field.Kind.ANY);
    if (!hasVectors && structures.isEmpty()) {
      return Optional.empty();
    }
    Fitting sample = SearchSample.of(whole, rule);
    if (sample.truth().sizes().size() > MOST_CLASSES) {
      return Optional.empty();
    }
    List<Design.Form> forms = hasVectors ? forms(sample, whole) : List.of();
    return forms.isEmpty() && structures.isEmpty()
        ? Optional.empty()
        : Optional.of(new Scope(sample, forms, structures));
  }

  /** Returns a learner's options with the kernel that its trials find, and a C for it. */
  Options explore(Trials trials, Options learner) {
    FormSearch search = new FormSearch(trials, learner, sample.schema());
    Options found = structures.isEmpty() ? learner : search.run(structures);
    return forms.isEmpty() ? found : new Exploration(trials, learner, this, search.chosen()).run();
  }

  private static List<Design.Form> forms(Fitting sample, Fitting whole) {
    List<Vector> some = vectors(sample);
    if (new FeatureNumbers(some).count() > MetricLearning.MOST_FEATURES) {
      return List.of();
    }
    // The last fit learns its metric from other rows, which may have features that these lack.
    List<Vector> all = some.size() == whole.rows().size() ? some : vectors(whole);
    int features = new FeatureNumbers(all).count();
    if (features > MetricLearning.MOST_FEATURES) {
      return List.of();
    }
    List<Design.Form> forms = new ArrayList<>(List.of(Design.Form.PLAIN));
    withSteps(some, all).ifPresent(forms::add);
    if (features > 1 && features <= MetricLearning.MOST_IN_FULL) {
      forms.add(new Design.Form(0, true));
    }
    return forms;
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
