package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.internal.count.Binomial;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.PolynomialFormula;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** (γ k + offset)<sup>degree</sup> over an inner kernel k. Costs one inner evaluation. */
record Polynomial<T>(BuiltIn<T> inner, int degree, double gamma, double offset)
    implements Wrapping<T> {
  Polynomial {
    Require.positive("degree", degree);
    Require.positive("gamma", gamma);
    Require.finite("offset", offset);
  }

  @Override
  public double apply(T x, T y) {
    return StrictMath.pow(gamma * inner.apply(x, y) + offset, degree);
  }

  @Override
  public double withItself(T x) {
    return StrictMath.pow(gamma * inner.withItself(x) + offset, degree);
  }

  @Override
  public Formula lower(Lowering<T> lowering, Origin origin) {
    return new PolynomialFormula(inner.lower(lowering, Origin.FIXED), degree, gamma, offset);
  }

  @Override
  public Derivation derive() {
    return offset >= 0
        ? sound("polynomial", "a sum of powers with positive weights")
        : unsound("polynomial", "a negative offset subtracts a kernel");
  }

  /** Each monomial is weighted by the root of its term in the multinomial expansion. */
  @Override
  public ExplicitMap<T> explicit(List<T> examples, IntFunction<String> names) {
    if (offset < 0) {
      throw new InputException(
          "a polynomial with a negative offset has no feature map. Raise the offset to 0.");
    }
    return inner
        .explicit(examples, names)
        .monomials(
            offset == 0 ? degree : 0,
            degree,
            total ->
                Math.sqrt(
                    Binomial.choose(degree, total)
                        * StrictMath.pow(gamma, total)
                        * StrictMath.pow(offset, degree - total)),
            (power, left) -> Math.sqrt(Binomial.choose(left, power)));
  }

  @Override
  public String toString() {
    return "polynomial("
        + (inner instanceof Linear ? "" : inner + ", ")
        + "degree="
        + degree
        + ", gamma="
        + Numbers.exact(gamma)
        + ", offset="
        + Numbers.exact(offset)
        + ")";
  }
}
