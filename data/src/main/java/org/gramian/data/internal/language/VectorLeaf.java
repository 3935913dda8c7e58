package org.gramian.data.internal.language;

import java.util.List;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Field;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** The kernels on the vector of some columns. */
enum VectorLeaf implements Leaf<Vector> {
  LINEAR,
  POLYNOMIAL,
  GAUSSIAN,
  MONOMIALS,
  LAPLACIAN,
  CHI2,
  INTERSECTION,
  SIGMOID,
  DELTA,
  PRECOMPUTED;

  @Override
  public List<String> parameters() {
    return switch (this) {
      case POLYNOMIAL -> Rule.POLYNOMIAL.parameters();
      case GAUSSIAN -> Rule.GAUSSIAN.parameters();
      case MONOMIALS -> List.of("degree", "homogeneous");
      case LAPLACIAN, CHI2 -> List.of("gamma");
      case SIGMOID -> List.of("gamma", "offset");
      default -> List.of();
    };
  }

  @Override
  public Field.Kind kind() {
    return this == PRECOMPUTED
        ? Field.Kind.MATRIX
        : this == CHI2 || this == INTERSECTION ? Field.Kind.NOT_NEGATIVE : Field.Kind.ANY;
  }

  @Override
  public Class<Vector> input() {
    return Vector.class;
  }

  @Override
  public Kernel<Vector> create(Arguments given, List<Vector> training) {
    return switch (this) {
      case LINEAR -> Kernels.linear();
      case POLYNOMIAL -> Rule.POLYNOMIAL.apply(Kernels.linear(), given, training);
      case GAUSSIAN -> Rule.GAUSSIAN.apply(Kernels.linear(), given, training);
      case MONOMIALS ->
          Kernels.monomials(given.count("degree", 2), given.flag("homogeneous", false));
      case LAPLACIAN ->
          given.has("gamma")
              ? Kernels.laplacian(given.positive("gamma", 1))
              : Kernels.laplacianFor(training);
      case CHI2 ->
          given.has("gamma") ? Kernels.chi2(given.positive("gamma", 1)) : Kernels.chi2For(training);
      case INTERSECTION -> Kernels.intersection();
      case SIGMOID -> sigmoid(given, training);
      case DELTA -> Kernels.delta();
      case PRECOMPUTED -> Kernels.precomputed();
    };
  }

  private static Kernel<Vector> sigmoid(Arguments given, List<Vector> training) {
    double meanSquare = training.stream().mapToDouble(x -> x.dot(x)).average().orElse(0);
    double usual = meanSquare > Double.MIN_NORMAL ? 1 / meanSquare : 1;
    return Kernels.sigmoid(given.positive("gamma", usual), given.number("offset", 0));
  }
}
