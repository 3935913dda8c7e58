package org.gramian.internal.formula;

import java.util.stream.DoubleStream;
import org.gramian.internal.gram.Gram;

/** The base matrices that formulas over one list of examples refer to by number. */
public interface Bases {
  Gram<?> gram(int index);

  /** Returns a formula's self-value for each example. */
  DoubleStream selves(Formula formula);

  default double largest(Formula formula) {
    return selves(formula).map(Math::abs).max().orElse(0);
  }
}
