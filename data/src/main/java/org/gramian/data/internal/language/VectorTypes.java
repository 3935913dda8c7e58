package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.Function;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.encode.Field;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** The kernels on the vector of some columns. */
final class VectorTypes {
  static final String PERIODIC = "periodic";
  static final KernelType<Vector> LINEAR = of("linear", given -> Kernels.linear());

  static final List<KernelType<?>> ALL =
      List.of(
          LINEAR,
          overLinear(Rule.POLYNOMIAL),
          overLinear(Rule.GAUSSIAN),
          overLinear(Rule.MATERN),
          overLinear(Rule.RATIONAL_QUADRATIC),
          of(
              PERIODIC,
              given -> Kernels.periodic(given.number("period"), given.number("length")),
              Parameter.positive("period", 1),
              Parameter.positive("length", 1).searched()),
          MetricType.TYPE,
          of(
              "monomials",
              given -> Kernels.monomials(given.whole("degree"), given.flag("homogeneous")),
              Parameter.whole("degree", 2, 1),
              Parameter.flag("homogeneous")),
          of("laplacian", given -> Kernels.laplacian(given.number("gamma")), Rule.GAMMA.searched())
              .settledBy(
                  (given, training) -> Rule.withWidth(given, () -> Kernels.laplacianFor(training))),
          of("chi2", given -> Kernels.chi2(given.number("gamma")), Rule.GAMMA.searched())
              .settledBy(
                  (given, training) -> Rule.withWidth(given, () -> Kernels.chi2For(training)))
              .needing(Field.Kind.NOT_NEGATIVE),
          of("intersection", given -> Kernels.intersection()).needing(Field.Kind.NOT_NEGATIVE),
          of(
                  "sigmoid",
                  given -> Kernels.sigmoid(given.number("gamma"), given.number("offset")),
                  Rule.GAMMA,
                  Parameter.number("offset", 0))
              .settledBy(VectorTypes::withUnitSquares),
          of("delta", given -> Kernels.delta()),
          of("precomputed", given -> Kernels.precomputed()).needing(Field.Kind.MATRIX));

  private VectorTypes() {}

  private static BuiltIn<Vector> of(
      String name, Function<Arguments, Kernel<Vector>> making, Parameter... declared) {
    return BuiltIn.of(name, Vector.class, making, declared);
  }

  private static BuiltIn<Vector> overLinear(Rule rule) {
    List<Kernel<Vector>> linear = List.of(Kernels.linear());
    return of(
            rule.word(),
            given -> rule.apply(linear, given),
            rule.declared().toArray(Parameter[]::new))
        .settledBy((given, training) -> rule.settle(linear, given, training));
  }

  private static Arguments withUnitSquares(Arguments given, List<Vector> training) {
    double meanSquare = training.stream().mapToDouble(x -> x.dot(x)).average().orElse(0);
    return given.has("gamma")
        ? given
        : given.with("gamma", meanSquare > Double.MIN_NORMAL ? 1 / meanSquare : 1);
  }
}
