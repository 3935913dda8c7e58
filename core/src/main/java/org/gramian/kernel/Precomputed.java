package org.gramian.kernel;

import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** Looks up the value that x holds for the training row y. */
record Precomputed() implements BuiltIn<Vector> {
  @Override
  public double apply(Vector x, Vector y) {
    int number = (int) y.get(0);
    if (number == 0 && x.equals(y)) {
      return 0; // A new row has no value with itself, and sums and products do not read it.
    }
    if (number < 1 || number != y.get(0)) {
      throw new InputException(
          "a training row of a precomputed kernel must hold its own number, from 1, at index 0.");
    }
    return x.get(number);
  }

  @Override
  public Formula lower(Lowering<Vector> lowering, Origin origin) {
    return lowering.pairwise(this);
  }

  @Override
  public String toString() {
    return "precomputed()";
  }
}
