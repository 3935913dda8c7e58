package org.gramian.internal.learner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Values;

/** The learners by name, and the options that each takes. */
public final class Learners {
  public static final LearnerType SVC = new SvcLearner("svc", Option.C);
  public static final LearnerType SVR = new SvrLearner("svr", Option.EPSILON);
  public static final LearnerType NU_SVC = new SvcLearner("nu-svc", Option.NU);
  public static final LearnerType NU_SVR = new SvrLearner("nu-svr", Option.NU);
  public static final LearnerType ONE_CLASS = new OneClassLearner();
  public static final LearnerType RIDGE = new RidgeLearner();
  public static final LearnerType RIDGE_CLASSIFIER = new RidgeClassifierLearner();
  public static final LearnerType GP = new ProcessLearner();
  public static final LearnerType PERCEPTRON = new PerceptronLearner();

  public static final Option<LearnerType> LEARNER =
      new Option<>(
          "learner",
          "NAME",
          Learners::named,
          "svc, svr, nu-svc, nu-svr, one-class, ridge, ridge-classifier, gp or perceptron (default: svc for classes, svr for fractions and counts)");

  private static final List<Option<?>> OF_ALL =
      List.of(Option.TOLERANCE, Option.APPROXIMATE, Option.MKL, Option.WEIGHT, Option.WARM_START);
  private static final List<Option<?>> OF_CLASSES =
      List.of(Option.PROBABILITY, Option.CLASS_WEIGHT, Option.MULTICLASS, Option.POSITIVE);

  private static final List<LearnerType> ALL =
      Stream.concat(
              Stream.of(
                  SVC, SVR, NU_SVC, NU_SVR, ONE_CLASS, RIDGE, RIDGE_CLASSIFIER, GP, PERCEPTRON),
              ServiceLoader.load(LearnerType.class, Learners.class.getClassLoader()).stream()
                  .map(ServiceLoader.Provider::get))
          .toList();

  private Learners() {}

  public static List<LearnerType> all() {
    return ALL;
  }

  public static Optional<LearnerType> find(String name) {
    return ALL.stream().filter(learner -> learner.name().equals(name)).findFirst();
  }

  private static LearnerType named(Setting setting, String name) {
    return find(Values.word(setting, name, ALL.stream().map(LearnerType::name).toList()))
        .orElseThrow();
  }

  /** Returns the options that some learner takes. */
  public static List<Option<?>> options() {
    return Stream.of(
            ALL.stream().flatMap(learner -> learner.parameters().stream()),
            OF_ALL.stream(),
            OF_CLASSES.stream())
        .<Option<?>>flatMap(some -> some)
        .distinct()
        .toList();
  }

  /** Returns a learner's own options that a search can take candidates for. */
  @SuppressWarnings("unchecked") // Its default tells the type.
  public static List<Option<Double>> numbers(LearnerType learner) {
    return learner.parameters().stream()
        .filter(option -> option.usual().filter(Double.class::isInstance).isPresent())
        .map(option -> (Option<Double>) option)
        .toList();
  }

  /**
   * Adds the learner's own defaults, and a C under which the overall size of the rows' weights does
   * not matter.
   */
  public static Options settled(Options given, double meanWeight) {
    LearnerType learner = given.get(LEARNER);
    Options usual =
        takes(learner, Option.C)
            ? learner.defaults().with(Option.C, Options.NONE.get(Option.C) / meanWeight)
            : learner.defaults();
    return usual.and(given);
  }

  public static boolean takes(LearnerType learner, Option<?> option) {
    return objection(learner, option).isEmpty();
  }

  /** Says why a learner does not take an option, as a clause after the learner's name. */
  public static Optional<String> objection(LearnerType learner, Option<?> option) {
    if (OF_CLASSES.contains(option) && learner.target() != LearnerType.Target.CLASSES) {
      return Optional.of(", which tells no given classes apart");
    }
    if (OF_ALL.contains(option) || OF_CLASSES.contains(option)) {
      return learner.objection(option);
    }
    return learner.parameters().contains(option) ? Optional.empty() : Optional.of("");
  }

  /** Refuses any option that the learner would pass over. */
  public static void check(LearnerType learner, Options given) {
    for (Option<?> option : options()) {
      if (given.has(option) && !takes(learner, option)) {
        throw new InputException(
            Message.of(
                option.equals(Option.MKL) ? option.name() : option.setting(),
                " means nothing to the learner "
                    + learner.name()
                    + objection(learner, option).orElseThrow()
                    + ". Leave it out, or choose another with ",
                LEARNER.setting(),
                "."));
      }
    }
  }

  /** Returns the settings that bear on a learner's result, by the names of their flags. */
  public static Map<String, String> describe(LearnerType learner, Options given) {
    Map<String, String> settings = new LinkedHashMap<>();
    for (Option<?> option : options()) {
      // A model has the positive class among its classes.
      if (takes(learner, option) && !option.help().isEmpty() && !option.equals(Option.POSITIVE)) {
        given.text(option).ifPresent(text -> settings.put(option.name(), text));
      }
      if (option.equals(Option.PROBABILITY) && settings.containsKey(option.name())) {
        settings.put(Option.SEED.name(), String.valueOf(given.get(Option.SEED)));
      }
    }
    return settings;
  }
}
