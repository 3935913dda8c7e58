package org.gramian.pipeline;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Label;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.Multiclass;

/**
 * A {@link Trainer}'s settings; an empty one was not given. It is changed only while a new trainer
 * is being made from it.
 */
final class Recipe {
  Optional<KernelPlan> kernel = Optional.empty();
  Optional<Learner> learner = Optional.empty();
  Optional<Scaling> scaling = Optional.empty();
  OptionalDouble c = OptionalDouble.empty();
  OptionalDouble epsilon = OptionalDouble.empty();
  OptionalDouble tolerance = OptionalDouble.empty();
  OptionalDouble rate = OptionalDouble.empty();
  OptionalInt epochs = OptionalInt.empty();
  boolean averaged;
  Optional<Multiclass> multiclass = Optional.empty();
  Optional<Label> positive = Optional.empty();
  SortedMap<Label, Double> classWeights = new TreeMap<>();
  boolean balanced;
  Optional<ModelParts> earlier = Optional.empty();
  Resources resources = Resources.defaults();

  Recipe copy() {
    Recipe copy = new Recipe();
    copy.kernel = kernel;
    copy.learner = learner;
    copy.scaling = scaling;
    copy.c = c;
    copy.epsilon = epsilon;
    copy.tolerance = tolerance;
    copy.rate = rate;
    copy.epochs = epochs;
    copy.averaged = averaged;
    copy.multiclass = multiclass;
    copy.positive = positive;
    copy.classWeights = classWeights;
    copy.balanced = balanced;
    copy.earlier = earlier;
    copy.resources = resources;
    return copy;
  }

  double c() {
    return c.orElse(1);
  }

  double epsilon() {
    return epsilon.orElse(0.1);
  }

  double tolerance() {
    return tolerance.orElse(0.001);
  }

  double rate() {
    return rate.orElse(1);
  }

  int epochs() {
    return epochs.orElse(100);
  }

  Multiclass multiclass() {
    return multiclass.orElse(Multiclass.ONE_AGAINST_ONE);
  }

  /** Refuses any setting that was given and that the learner would pass over. */
  void checkSuits(Learner chosen, boolean rowWeights) {
    boolean perceptron = chosen == Learner.PERCEPTRON;
    if (!perceptron && earlier.filter(model -> model.learner() != chosen).isPresent()) {
      throw new InputException(
          "the model of --warm-start is "
              + Text.word(earlier.get().learner())
              + ", and this fit is "
              + Text.word(chosen)
              + ". Pass --learner, or leave out --warm-start.");
    }
    Map<String, Boolean> misplaced = new LinkedHashMap<>();
    misplaced.put("mkl", perceptron && kernel.filter(KernelPlan::learnsWeights).isPresent());
    misplaced.put("-C", perceptron && c.isPresent());
    misplaced.put("--tolerance", perceptron && tolerance.isPresent());
    misplaced.put("--weight", perceptron && rowWeights);
    misplaced.put("--warm-start", perceptron && earlier.isPresent());
    misplaced.put("--rate", !perceptron && rate.isPresent());
    misplaced.put("--epochs", !perceptron && epochs.isPresent());
    misplaced.put("--average", !perceptron && averaged);
    misplaced.put("--epsilon", chosen != Learner.SVR && epsilon.isPresent());
    misplaced.put("--class-weight", chosen != Learner.SVC && (balanced || !classWeights.isEmpty()));
    misplaced.put("--multiclass", chosen == Learner.SVR && multiclass.isPresent());
    misplaced.put("--positive", chosen == Learner.SVR && positive.isPresent());
    misplaced.forEach(
        (flag, given) -> {
          if (given) {
            throw new InputException(
                flag
                    + " means nothing to the learner "
                    + Text.word(chosen)
                    + ". Leave it out, or choose another with --learner.");
          }
        });
  }

  void refuseWarmStart(String job) {
    if (earlier.isPresent()) {
      throw new InputException(job + " takes no --warm-start. Leave it out.");
    }
  }

  /** Returns the settings that bear on a learner's result, by the names of their flags. */
  Map<String, String> describe(Learner chosen, Scaling scale) {
    Map<String, String> settings = new LinkedHashMap<>();
    if (chosen == Learner.PERCEPTRON) {
      settings.put("rate", Numbers.exact(rate()));
      settings.put("epochs", String.valueOf(epochs()));
    } else {
      settings.put("C", Numbers.exact(c()));
      if (chosen == Learner.SVR) {
        settings.put("epsilon", Numbers.exact(epsilon()));
      }
      settings.put("tolerance", Numbers.exact(tolerance()));
    }
    if (averaged) {
      settings.put("average", "");
    }
    settings.put("scale", Text.word(scale));
    StringJoiner weights = new StringJoiner(",");
    classWeights.forEach((label, weight) -> weights.add(label + "=" + Numbers.exact(weight)));
    if (balanced || weights.length() > 0) {
      settings.put("class-weight", balanced ? "balanced" : weights.toString());
    }
    if (multiclass() == Multiclass.ONE_AGAINST_REST) {
      settings.put("multiclass", "ovr");
    }
    return settings;
  }
}
