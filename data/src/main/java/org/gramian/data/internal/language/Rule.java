package org.gramian.data.internal.language;

import java.util.List;
import java.util.Optional;
import org.gramian.kernel.Kernel;

/** A kernel made from one other. Without an operand, some of them apply to the linear kernel. */
enum Rule {
  NORMALIZE,
  TANIMOTO,
  POLYNOMIAL,
  GAUSSIAN;

  /** Returns the rule that a call stands for, unless it is a leaf. */
  static Optional<Rule> of(Expression.Call call) {
    return Vocabulary.find(values(), call.name())
        .filter(rule -> !call.operands().isEmpty() || rule.parameters().isEmpty());
  }

  List<String> parameters() {
    return switch (this) {
      case NORMALIZE, TANIMOTO -> List.of();
      case POLYNOMIAL -> List.of("degree", "gamma", "offset");
      case GAUSSIAN -> List.of("gamma", "sigma");
    };
  }

  <T> Kernel<T> apply(Kernel<T> inner, Arguments given, List<T> training) {
    return switch (this) {
      case NORMALIZE -> inner.normalized();
      case TANIMOTO -> inner.tanimoto();
      case POLYNOMIAL ->
          inner.polynomial(
              given.count("degree", 3), given.positive("gamma", 1), given.number("offset", 1));
      case GAUSSIAN -> gaussian(inner, given, training);
    };
  }

  private static <T> Kernel<T> gaussian(Kernel<T> inner, Arguments given, List<T> training) {
    if (given.has("gamma") && given.has("sigma")) {
      throw given.error("sigma", "gamma and sigma both set the width. Keep one.");
    }
    if (given.has("sigma")) {
      double sigma = given.positive("sigma", 1);
      return inner.gaussian(1 / (2 * sigma * sigma));
    }
    return given.has("gamma")
        ? inner.gaussian(given.positive("gamma", 1))
        : inner.gaussianFor(training);
  }
}
