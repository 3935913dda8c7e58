package org.gramian.pipeline;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.table.Label;
import org.gramian.model.Multiclass;

/** A {@link Trainer}'s settings. It is changed only while a new trainer is being made from it. */
final class Recipe {
  Optional<KernelPlan> kernel = Optional.empty();
  Optional<Learner> learner = Optional.empty();
  Optional<Scaling> scaling = Optional.empty();
  double c = 1;
  OptionalDouble epsilon = OptionalDouble.empty();
  double tolerance = 0.001;
  Optional<Multiclass> multiclass = Optional.empty();
  Optional<Label> positive = Optional.empty();
  SortedMap<Label, Double> classWeights = new TreeMap<>();
  boolean balanced;
  Resources resources = Resources.defaults();

  Recipe copy() {
    Recipe copy = new Recipe();
    copy.kernel = kernel;
    copy.learner = learner;
    copy.scaling = scaling;
    copy.c = c;
    copy.epsilon = epsilon;
    copy.tolerance = tolerance;
    copy.multiclass = multiclass;
    copy.positive = positive;
    copy.classWeights = classWeights;
    copy.balanced = balanced;
    copy.resources = resources;
    return copy;
  }
}
