package org.gramian.internal.formula;

import java.util.function.ToDoubleFunction;

/**
 * A part of a formula that has the form scale(x) scale(y) k(x,y), where k is a base. A formula that
 * is a sum of such terms has explicit features if the bases do.
 *
 * @param base the base's number, or {@link #ONE}
 * @param weight multiplies the whole term
 * @param scale a function of an example's self-values in the bases
 */
public record Term(int base, double weight, ToDoubleFunction<double[]> scale) {
  /** Stands for the kernel that is 1 everywhere. */
  static final int ONE = -1;

  Term times(double factor) {
    return new Term(base, weight * factor, scale);
  }

  Term over(ToDoubleFunction<double[]> divisor) {
    return new Term(
        base, weight, selves -> scale.applyAsDouble(selves) / divisor.applyAsDouble(selves));
  }
}
