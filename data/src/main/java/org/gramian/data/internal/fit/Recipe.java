package org.gramian.data.internal.fit;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Scaling;
import org.gramian.data.Threshold;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** The options that a table adds to those of the learners, and all of them by name. */
public final class Recipe {
  public static final Option<KernelPlan> KERNEL =
      new Option<>(
          "kernel",
          "EXPR",
          (setting, text) -> KernelPlan.parse(text),
          "Such as 'gaussian(gamma=0.5)' or 'linear()[age, spend]' (default: by the columns' types)");
  public static final Option<Scaling> SCALE =
      new Option<>(
          "scale",
          "HOW",
          (setting, text) -> Values.choice(setting, text, List.of(Scaling.values())),
          "standard, range or none (default: standard; none for LIBSVM files; range under chi2 and intersection)");
  public static final Option<Threshold> THRESHOLD =
      new Option<>(
          "threshold",
          "CUT",
          (setting, text) -> Threshold.parse(text),
          "Predict the positive one of two classes above this cut, such as p=0.2 or score=0.5");
  public static final Option<Double> COVERAGE =
      new Option<>(
              "coverage",
              "SHARE",
              Values::number,
              "Also give intervals or sets of classes that hold this share of the targets, such as 0.9, and each row's novelty")
          .checked(Recipe::checkCoverage);

  public static final Option<ModelParts> EARLIER = Option.unlisted("earlier");

  /** Makes the later of two classes the positive one, as it is everywhere in Spark. */
  public static final Option<Boolean> LATER_IS_POSITIVE = Option.unlisted("later-is-positive");

  /** Takes the targets for quantities, whatever their values. */
  public static final Option<Boolean> QUANTITIES = Option.unlisted("quantities");

  private Recipe() {}

  private static void checkCoverage(double share) {
    if (!(share > 0 && share < 1)) {
      throw new InputException(
          "the coverage must be between 0 and 1, such as 0.9, but is "
              + Numbers.exact(share)
              + ".");
    }
  }

  /** Returns those whose values can be written as text. */
  public static List<Option<?>> written() {
    return Stream.of(
            List.of(KERNEL, SCALE, Learners.LEARNER),
            Learners.options(),
            List.of(THRESHOLD, COVERAGE))
        .<Option<?>>flatMap(List::stream)
        .filter(option -> !option.help().isEmpty())
        .toList();
  }

  public static Option<?> named(String name) {
    List<String> names = written().stream().map(Option::name).toList();
    if (!names.contains(name)) {
      throw new InputException(
          "there is no option "
              + Text.quoted(name)
              + ". Choose from "
              + String.join(", ", names)
              + ".");
    }
    return written().get(names.indexOf(name));
  }

  /** Returns the options, with a mark for each further thing that the fit is given. */
  static Options marked(Options given, boolean rowWeights) {
    Options options =
        given.given(KERNEL).filter(KernelPlan::learnsWeights).isPresent()
            ? given.with(Option.MKL, true)
            : given.without(Option.MKL);
    if (!given.get(Option.CLASS_WEIGHT).named().isEmpty()) {
      // In the order of the classes, so that the same weights give the same file.
      Map<Label, Double> sorted = new TreeMap<>();
      given
          .get(Option.CLASS_WEIGHT)
          .named()
          .forEach((name, weight) -> sorted.put(Label.of(name.toString()), weight));
      options = options.with(Option.CLASS_WEIGHT, ClassWeights.of(sorted));
    }
    options = rowWeights ? options.with(Option.WEIGHT, true) : options;
    return given.has(EARLIER) ? options.with(Option.WARM_START, true) : options;
  }

  /** Refuses any setting that was given and that the fit would pass over. */
  static void check(Options options) {
    LearnerType learner = options.get(Learners.LEARNER);
    Learners.check(learner, options);
    if (options.has(COVERAGE) && learner.target() == LearnerType.Target.NONE) {
      throw new InputException(
          Message.of(
              Remedies.COVERAGE,
              " needs targets to cover, and "
                  + learner.name()
                  + " learns from none. Leave it out."));
    }
    String earlier = options.given(EARLIER).map(ModelParts::learner).orElse(learner).name();
    if (!earlier.equals(learner.name())) {
      throw new InputException(
          Message.of(
              "the model of ",
              Remedies.WARM_START,
              " is " + earlier + ", and this fit is " + learner.name() + ". Pass ",
              Remedies.LEARNER,
              ", or leave out ",
              Remedies.WARM_START,
              "."));
    }
  }

  /** Refuses, before any work, a threshold that the model could not keep. */
  public static void checkThreshold(Options options, BooleanSupplier hasTwoClasses) {
    if (options.has(THRESHOLD)) {
      if (!hasTwoClasses.getAsBoolean()) {
        throw ModelParts.needsTwoClasses();
      }
      options.get(THRESHOLD).asScore(options.get(Option.PROBABILITY));
    }
  }

  public static void refuseWarmStart(Options options, String job, String reason) {
    if (options.has(EARLIER)) {
      throw new InputException(
          Message.of(
              job + " takes no ", Remedies.WARM_START, ", since it " + reason + ". Leave it out."));
    }
  }
}
