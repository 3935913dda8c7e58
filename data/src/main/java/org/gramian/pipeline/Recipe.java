package org.gramian.pipeline;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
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
  OptionalDouble nu = OptionalDouble.empty();
  OptionalLong calibrationSeed = OptionalLong.empty();
  OptionalDouble tolerance = OptionalDouble.empty();
  OptionalDouble rate = OptionalDouble.empty();
  OptionalInt epochs = OptionalInt.empty();
  OptionalInt rank = OptionalInt.empty();
  boolean averaged;
  Optional<Multiclass> multiclass = Optional.empty();
  Optional<String> positive = Optional.empty();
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
    copy.nu = nu;
    copy.calibrationSeed = calibrationSeed;
    copy.tolerance = tolerance;
    copy.rate = rate;
    copy.epochs = epochs;
    copy.rank = rank;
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

  double nu() {
    return nu.orElse(0.5);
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
    Map<LearnerSetting, Boolean> given = new EnumMap<>(LearnerSetting.class);
    given.put(LearnerSetting.MKL, kernel.filter(KernelPlan::learnsWeights).isPresent());
    given.put(LearnerSetting.C, c.isPresent());
    given.put(LearnerSetting.EPSILON, epsilon.isPresent());
    given.put(LearnerSetting.NU, nu.isPresent());
    given.put(LearnerSetting.TOLERANCE, tolerance.isPresent());
    given.put(LearnerSetting.WEIGHT, rowWeights);
    given.put(LearnerSetting.WARM_START, earlier.isPresent());
    given.put(LearnerSetting.APPROXIMATE, rank.isPresent());
    given.put(LearnerSetting.RATE, rate.isPresent());
    given.put(LearnerSetting.EPOCHS, epochs.isPresent());
    given.put(LearnerSetting.AVERAGE, averaged);
    given.put(LearnerSetting.CLASS_WEIGHT, balanced || !classWeights.isEmpty());
    given.put(LearnerSetting.MULTICLASS, multiclass.isPresent());
    given.put(LearnerSetting.POSITIVE, positive.isPresent());
    given.put(LearnerSetting.PROBABILITY, calibrationSeed.isPresent());
    given.forEach(
        (setting, present) -> {
          if (present && !setting.suits(chosen)) {
            throw new InputException(
                setting.flag()
                    + " means nothing to the learner "
                    + Text.word(chosen)
                    + ". Leave it out, or choose another with --learner.");
          }
        });
    if (rank.isPresent()) {
      refuseWarmStart("an approximate fit");
    }
    if (earlier.filter(model -> model.learner() != chosen).isPresent()) {
      throw new InputException(
          "the model of --warm-start is "
              + Text.word(earlier.get().learner())
              + ", and this fit is "
              + Text.word(chosen)
              + ". Pass --learner, or leave out --warm-start.");
    }
  }

  void refuseWarmStart(String job) {
    if (earlier.isPresent()) {
      throw new InputException(job + " takes no --warm-start. Leave it out.");
    }
  }

  /** Returns the settings that bear on a learner's result, by the names of their flags. */
  Map<String, String> describe(Learner chosen, Scaling scale) {
    Map<String, String> settings = new LinkedHashMap<>();
    Map<LearnerSetting, Double> numbers =
        new EnumMap<>(
            Map.of(
                LearnerSetting.C,
                c(),
                LearnerSetting.EPSILON,
                epsilon(),
                LearnerSetting.NU,
                nu(),
                LearnerSetting.TOLERANCE,
                tolerance(),
                LearnerSetting.RATE,
                rate(),
                LearnerSetting.EPOCHS,
                (double) epochs()));
    numbers.forEach(
        (setting, value) -> {
          if (setting.suits(chosen)) {
            settings.put(setting.flag().replaceFirst("-+", ""), Numbers.exact(value));
          }
        });
    rank.ifPresent(landmarks -> settings.put("approximate", String.valueOf(landmarks)));
    calibrationSeed.ifPresent(
        seed -> {
          settings.put("probability", "");
          settings.put("seed", String.valueOf(seed));
        });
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
