package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.KernelProvider;
import org.gramian.data.internal.encode.Field;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** The kernels that the language knows by name: its own, and those of {@link KernelProvider}s. */
final class Vocabulary {
  static final String MKL = "mkl";
  static final String CONSTANT = "constant";

  private final Map<String, KernelProvider> providers = new TreeMap<>();

  /**
   * Finds the providers. A name with two meanings is refused, since a model holds only the name.
   */
  Vocabulary() {
    for (KernelProvider provider : findProviders()) {
      if (builtInNames().contains(provider.name())
          || providers.put(provider.name(), provider) != null) {
        throw new InputException(
            "the plug-in "
                + provider.getClass().getName()
                + " names its kernel "
                + Text.quoted(provider.name())
                + ", which is taken. Rename or remove it.");
      }
    }
  }

  /**
   * A kernel over the vector of some columns.
   *
   * @param create gets the training rows, for any parameter that is left to the data
   * @param text how it prints, if the kernel's own text is not in the language
   */
  record Leaf(
      List<String> parameters,
      Field.Kind kind,
      BiFunction<Arguments, List<Vector>, Kernel<Vector>> create,
      Function<Arguments, Optional<String>> text) {
    Leaf(
        List<String> parameters,
        Field.Kind kind,
        BiFunction<Arguments, List<Vector>, Kernel<Vector>> create) {
      this(parameters, kind, create, arguments -> Optional.empty());
    }
  }

  /** A kernel made from one other. Without an operand, some of them apply to the linear kernel. */
  enum Rule {
    NORMALIZE,
    TANIMOTO,
    POLYNOMIAL,
    GAUSSIAN;

    List<String> parameters() {
      return switch (this) {
        case NORMALIZE, TANIMOTO -> List.of();
        case POLYNOMIAL -> List.of("degree", "gamma", "offset");
        case GAUSSIAN -> List.of("gamma", "sigma");
      };
    }

    <T> Kernel<T> apply(Kernel<T> inner, Arguments arguments, List<T> training) {
      return switch (this) {
        case NORMALIZE -> inner.normalized();
        case TANIMOTO -> inner.tanimoto();
        case POLYNOMIAL ->
            inner.polynomial(
                arguments.count("degree", 3),
                arguments.positive("gamma", 1),
                arguments.number("offset", 1));
        case GAUSSIAN -> gaussian(inner, arguments, training);
      };
    }
  }

  /** What other tools call them. */
  private static final Map<String, String> FOREIGN =
      Map.of("rbf", "gaussian", "poly", "polynomial", "cosine", "normalize", "tanh", "sigmoid");

  private static final List<String> LEAVES =
      List.of(
          "linear",
          "monomials",
          "laplacian",
          "chi2",
          "intersection",
          "sigmoid",
          "delta",
          "precomputed");

  static Optional<Rule> rule(String name) {
    return Arrays.stream(Rule.values()).filter(rule -> Text.word(rule).equals(name)).findFirst();
  }

  Leaf leaf(KernelText source, Expression.Call call) {
    List<String> none = List.of();
    List<String> gamma = List.of("gamma");
    return switch (call.name()) {
      case "linear" -> new Leaf(none, Field.Kind.ANY, (given, rows) -> Kernels.linear());
      case "polynomial", "gaussian" -> overLinear(rule(call.name()).orElseThrow());
      case "monomials" ->
          new Leaf(
              List.of("degree", "homogeneous"),
              Field.Kind.ANY,
              (given, rows) ->
                  Kernels.monomials(given.count("degree", 2), given.flag("homogeneous", false)));
      case "laplacian" ->
          new Leaf(
              gamma,
              Field.Kind.ANY,
              (given, rows) ->
                  given.has("gamma")
                      ? Kernels.laplacian(given.positive("gamma", 1))
                      : Kernels.laplacianFor(rows));
      case "chi2" ->
          new Leaf(
              gamma,
              Field.Kind.NOT_NEGATIVE,
              (given, rows) ->
                  given.has("gamma")
                      ? Kernels.chi2(given.positive("gamma", 1))
                      : Kernels.chi2For(rows));
      case "intersection" ->
          new Leaf(none, Field.Kind.NOT_NEGATIVE, (given, rows) -> Kernels.intersection());
      case "sigmoid" -> new Leaf(List.of("gamma", "offset"), Field.Kind.ANY, Vocabulary::sigmoid);
      case "delta" -> new Leaf(none, Field.Kind.ANY, (given, rows) -> Kernels.delta());
      case "precomputed" ->
          new Leaf(none, Field.Kind.MATRIX, (given, rows) -> Kernels.precomputed());
      default -> provided(source, call);
    };
  }

  private static Leaf overLinear(Rule rule) {
    return new Leaf(
        rule.parameters(),
        Field.Kind.ANY,
        (given, rows) -> rule.apply(Kernels.linear(), given, rows));
  }

  private static <T> Kernel<T> gaussian(Kernel<T> inner, Arguments arguments, List<T> training) {
    if (arguments.has("gamma") && arguments.has("sigma")) {
      throw arguments.error("sigma", "gamma and sigma both set the width. Keep one.");
    }
    if (arguments.has("sigma")) {
      double sigma = arguments.positive("sigma", 1);
      return inner.gaussian(1 / (2 * sigma * sigma));
    }
    return arguments.has("gamma")
        ? inner.gaussian(arguments.positive("gamma", 1))
        : inner.gaussianFor(training);
  }

  private static Kernel<Vector> sigmoid(Arguments arguments, List<Vector> training) {
    double meanSquare = training.stream().mapToDouble(x -> x.dot(x)).average().orElse(0);
    double usual = meanSquare > Double.MIN_NORMAL ? 1 / meanSquare : 1;
    return Kernels.sigmoid(arguments.positive("gamma", usual), arguments.number("offset", 0));
  }

  private static List<String> builtInNames() {
    return Stream.of(
            LEAVES.stream(), Arrays.stream(Rule.values()).map(Text::word), Stream.of(CONSTANT, MKL))
        .flatMap(names -> names)
        .toList();
  }

  private Leaf provided(KernelText source, Expression.Call call) {
    KernelProvider provider = providers.get(call.name());
    if (provider != null) {
      return of(provider);
    }
    List<String> names =
        Stream.concat(builtInNames().stream(), providers.keySet().stream()).toList();
    String ours = FOREIGN.get(call.name());
    if (ours != null) {
      throw source.error(call.position(), "this kernel is called \"" + ours + "\" here.");
    }
    throw source.unknown(
        call.position(), "there is no built-in or plug-in kernel", call.name(), names);
  }

  private static List<KernelProvider> findProviders() {
    try {
      return ServiceLoader.load(KernelProvider.class).stream()
          .map(ServiceLoader.Provider::get)
          .toList();
    } catch (ServiceConfigurationError e) {
      throw new InputException(
          "a kernel plug-in could not be loaded: " + e.getMessage() + ". Mend or remove it.", e);
    }
  }

  private static Leaf of(KernelProvider provider) {
    Function<Arguments, Map<String, Double>> values =
        given -> {
          Map<String, Double> all = new TreeMap<>(provider.parameters());
          all.replaceAll(given::number);
          return all;
        };
    return new Leaf(
        List.copyOf(new TreeSet<>(provider.parameters().keySet())),
        Field.Kind.ANY,
        (given, rows) -> provider.create(values.apply(given)),
        given ->
            Optional.of(
                values.apply(given).entrySet().stream()
                    .map(value -> value.getKey() + "=" + Numbers.exact(value.getValue()))
                    .collect(Collectors.joining(", ", provider.name() + "(", ")"))));
  }
}
