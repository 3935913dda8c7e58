package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.data.Arguments;
import org.gramian.data.Parameter;
import org.gramian.internal.gram.Width;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** What makes a kernel of others, whatever they compare. */
enum Rule {
  SUM,
  PRODUCT,
  WEIGHT,
  NORMALIZE,
  TANIMOTO,
  POLYNOMIAL,
  GAUSSIAN,
  MATERN,
  RATIONAL_QUADRATIC,
  CONSTANT,
  MKL;

  static final Parameter GAMMA = Parameter.positive("gamma", 1);
  private static final Parameter LENGTH = Parameter.positive("length", 1).searched();

  static Rule of(String word) {
    return Arrays.stream(values())
        .filter(rule -> rule.word().equals(word))
        .findFirst()
        .orElseThrow();
  }

  String word() {
    return switch (this) {
      case SUM -> Node.SUM;
      case PRODUCT -> Node.PRODUCT;
      case WEIGHT -> Node.WEIGHT;
      default -> name().toLowerCase(Locale.ROOT);
    };
  }

  /** Says whether it is written with a sign rather than by name. */
  boolean isInfix() {
    return this == SUM || this == PRODUCT || this == WEIGHT;
  }

  List<Parameter> declared() {
    return switch (this) {
      case WEIGHT, CONSTANT -> List.of(Parameter.positive("value", 1));
      case POLYNOMIAL ->
          List.of(Parameter.whole("degree", 3, 1), GAMMA, Parameter.number("offset", 1));
      case GAUSSIAN -> List.of(GAMMA.searched(), Parameter.positive("sigma", 1));
      case MATERN -> List.of(Parameter.positive("nu", 2.5), LENGTH);
      case RATIONAL_QUADRATIC -> List.of(Parameter.positive("alpha", 1), LENGTH);
      case MKL -> List.of(Parameter.number("p", 1));
      default -> List.of();
    };
  }

  /** Takes γ from a kernel that has the usual width, unless it was given. */
  static Arguments withWidth(Arguments given, Supplier<Kernel<?>> usual) {
    return given.has("gamma") ? given : given.with("gamma", ((Width) usual.get()).gamma());
  }

  <T> Arguments settle(List<Kernel<T>> parts, Arguments given, List<T> training) {
    if (declared().contains(LENGTH) && !given.has("length")) {
      return given.with(
          "length", 1 / Math.sqrt(((Width) parts.get(0).gaussianFor(training)).gamma()));
    }
    return this == GAUSSIAN ? withWidth(given, () -> parts.get(0).gaussianFor(training)) : given;
  }

  <T> Kernel<T> apply(List<Kernel<T>> parts, Arguments given) {
    return switch (this) {
      case SUM -> parts.stream().reduce(Kernel::plus).orElseThrow();
      case PRODUCT -> parts.stream().reduce(Kernel::times).orElseThrow();
      case WEIGHT -> parts.get(0).times(given.number("value"));
      case NORMALIZE -> parts.get(0).normalized();
      case TANIMOTO -> parts.get(0).tanimoto();
      case POLYNOMIAL ->
          parts
              .get(0)
              .polynomial(given.whole("degree"), given.number("gamma"), given.number("offset"));
      case GAUSSIAN -> parts.get(0).gaussian(given.number("gamma"));
      case MATERN -> parts.get(0).matern(given.number("nu"), given.number("length"));
      case RATIONAL_QUADRATIC ->
          parts.get(0).rationalQuadratic(given.number("alpha"), given.number("length"));
      case CONSTANT -> Kernels.constant(given.number("value"));
      case MKL ->
          throw new InputException("mkl can stand only at the root, around all the other kernels.");
    };
  }
}
