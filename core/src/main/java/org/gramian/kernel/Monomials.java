package org.gramian.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.MonomialFormula;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;

/** The dot product of the plain monomials. A pair costs the degree times the features. */
record Monomials(int degree, boolean homogeneous) implements BuiltIn<Vector> {
  /** Tiles take a dot product for each degree, and their recurrence grows with its square. */
  private static final int MOST_TILED = 8;

  private static final int HIGHEST = 1000;

  Monomials {
    Require.within("the degree of monomials", degree, 1, HIGHEST);
  }

  @Override
  public double apply(Vector x, Vector y) {
    double[] byDegree = new double[degree + 1];
    byDegree[0] = 1;
    for (int entry = 0; entry < x.entries(); entry++) {
      double product = x.value(entry) * y.get(x.index(entry));
      for (int d = 1; d <= degree; d++) {
        byDegree[d] += product * byDegree[d - 1];
      }
    }
    return Arrays.stream(byDegree, homogeneous ? degree : 1, degree + 1).sum();
  }

  @Override
  public Formula lower(Lowering<Vector> lowering, Origin origin) {
    if (degree > MOST_TILED) {
      return lowering.pairwise(this);
    }
    List<Formula> powerSums = new ArrayList<>();
    for (int power = 1; power <= degree; power++) {
      powerSums.add(
          new Linear().lower(power == 1 ? lowering : lowering.on(new Raised(power)), Origin.FIXED));
    }
    return new MonomialFormula(powerSums, homogeneous);
  }

  private record Raised(int power) implements UnaryOperator<Vector> {
    @Override
    public Vector apply(Vector x) {
      return Vector.sparse(
          IntStream.range(0, x.entries()).map(x::index).toArray(),
          IntStream.range(0, x.entries())
              .mapToDouble(entry -> StrictMath.pow(x.value(entry), power))
              .toArray());
    }
  }

  @Override
  public Derivation derive() {
    return ofFeatures();
  }

  @Override
  public ExplicitMap<Vector> explicit(List<Vector> examples, IntFunction<String> names) {
    return new Linear()
        .explicit(examples, names)
        .monomials(homogeneous ? degree : 1, degree, total -> 1, (power, left) -> 1);
  }

  @Override
  public String toString() {
    return "monomials(degree=" + degree + ", homogeneous=" + homogeneous + ")";
  }
}
