package org.gramian.internal.option;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gramian.Resources;
import org.gramian.Setting;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.require.Require;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Numbers;
import org.gramian.model.Multiclass;

/**
 * One setting. Its flag, help, check, Spark parameter, place in a model's settings and axis in a
 * search all follow from its declaration.
 */
public final class Option<V> {
  public static final Option<Double> C =
      number(
              "C",
              "COST",
              1,
              Require::positiveOrInfinite,
              "The cost of errors; inf is the hard margin")
          .searched();
  public static final Option<Double> EPSILON =
      number(
              "epsilon",
              "E",
              0.1,
              Require::notNegative,
              "The error that svr ignores, in units of the scaled target")
          .searched();
  public static final Option<Double> NU =
      number(
              "nu",
              "SHARE",
              0.5,
              Require::share,
              "The most rows that may be errors, and the fewest that are support vectors: for one-class, by default 0.05, and for nu-svc and nu-svr")
          .searched();
  public static final Option<Double> TOLERANCE =
      number(
          "tolerance",
          "GAP",
          0.001,
          (name, gap) -> Require.positive("the tolerance", gap),
          "The gap at which a fit has converged");
  public static final Option<Integer> APPROXIMATE =
      new Option<>(
              "approximate",
              "RANK",
              Values::whole,
              "Approximate the kernel with this many rows, such as 1000, for data too large to fit exactly")
          .checked(rank -> Require.within("the rank", rank, 1, Landmarks.MOST));
  public static final Option<Boolean> PROBABILITY =
      flag("probability", "Also fit the classes' probabilities, on five inner folds");
  public static final Option<ClassWeights> CLASS_WEIGHT =
      new Option<>(
              "class-weight",
              "WEIGHTS",
              ClassWeights::read,
              "balanced, or factors on C such as a=2,b=1")
          .usually(ClassWeights.EQUAL);
  public static final Option<Multiclass> MULTICLASS =
      new Option<>(
              "multiclass",
              "HOW",
              (setting, text) ->
                  Values.word(setting, text, List.of("ovo", "ovr")).equals("ovo")
                      ? Multiclass.ONE_AGAINST_ONE
                      : Multiclass.ONE_AGAINST_REST,
              "ovo, one against one, or ovr, one against the rest (default: ovo; ovr for ridge-classifier)")
          .usually(Multiclass.ONE_AGAINST_ONE);
  public static final Option<Object> POSITIVE =
      new Option<>(
          "positive",
          "CLASS",
          (setting, text) -> text,
          "The class that scores above zero stand for");

  /** These stand for what a fit is given beside its options, so that a learner can refuse it. */
  public static final Option<Boolean> MKL = unlisted("mkl");

  public static final Option<Boolean> WEIGHT = unlisted("weight");
  public static final Option<Boolean> WARM_START = unlisted("warm-start");

  /** Keeps to LIBSVM's behaviour, and gives no advice. */
  public static final Option<Boolean> AS_LIBSVM = unlisted("as-libsvm");

  /** Stands in for the usual limit on an exact machine's steps. */
  public static final Option<Long> MOST_STEPS = unlisted("most-steps");

  public static final Option<Long> SEED = Option.<Long>unlisted("seed").usually(0L);
  public static final Option<Resources> RESOURCES =
      Option.<Resources>unlisted("resources").usually(Resources.defaults());

  private final String name;
  private final String label;
  private final String help;
  private final BiFunction<Setting, String, V> reader;
  private Consumer<V> check = value -> {};
  private Optional<V> usual = Optional.empty();
  private boolean searched;

  /**
   * Declares an option.
   *
   * @param label what the help calls its value, and empty if it takes none
   */
  public Option(String name, String label, BiFunction<Setting, String, V> reader, String help) {
    this.name = name;
    this.label = label;
    this.reader = reader;
    this.help = help;
  }

  /** Declares a number, with a check from {@link Require}. */
  public static Option<Double> number(
      String name, String label, double usual, BiConsumer<String, Double> check, String help) {
    return new Option<>(name, label, Values::number, help)
        .usually(usual)
        .checked(value -> check.accept(name, value));
  }

  public static Option<Boolean> flag(String name, String help) {
    return new Option<>(
            name,
            "",
            (setting, text) ->
                text.isEmpty()
                    || Values.word(setting, text, List.of("true", "false")).equals("true"),
            help)
        .usually(false);
  }

  /** Declares one whose value has no text. */
  public static <V> Option<V> unlisted(String name) {
    return new Option<>(
        name,
        "",
        (setting, text) -> {
          throw Values.wrong(setting, text, "no text");
        },
        "");
  }

  public Option<V> usually(V value) {
    usual = Optional.of(value);
    return this;
  }

  public Option<V> checked(Consumer<V> refusal) {
    check = refusal;
    return this;
  }

  /** Has the automatic search vary it by factors, unless it is given. */
  public Option<V> searched() {
    searched = true;
    return this;
  }

  public String name() {
    return name;
  }

  public String label() {
    return label;
  }

  /** Returns a sentence with any default number, or nothing if it has no flag of its own. */
  public String help() {
    return help.isEmpty()
        ? ""
        : help + (isNumber() ? " (default: " + text(usual.orElseThrow()) + ")." : ".");
  }

  public Optional<V> usual() {
    return usual;
  }

  public boolean isSearched() {
    return searched;
  }

  /** Says whether it is a number with a default, which is what a search can take candidates for. */
  public boolean isNumber() {
    return usual.filter(Number.class::isInstance).isPresent();
  }

  /** Returns it as a message names it. */
  public Setting setting() {
    return Remedies.open(
        name,
        Pattern.compile("-(.)")
            .matcher(name.toLowerCase(Locale.ROOT))
            .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT)));
  }

  public V check(V value) {
    check.accept(value);
    return value;
  }

  V read(String text) {
    return reader.apply(setting(), text);
  }

  static String text(Object value) {
    if (value instanceof Multiclass multiclass) {
      return multiclass == Multiclass.ONE_AGAINST_ONE ? "ovo" : "ovr";
    }
    return value instanceof Double number
        ? Numbers.exact(number)
        : value instanceof Boolean ? "" : value.toString();
  }
}
