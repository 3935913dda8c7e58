package org.gramian.kernel;

import org.gramian.InputException;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.RadialFormula;
import org.gramian.internal.gram.Origin;

/** A function of the distance in an inner kernel's feature space, which is 1 at zero. */
interface Radial<T> extends Wrapping<T> {
  /** Past this k(x,x) + k(y,y) - 2 k(x,y) loses six of a double's sixteen digits. */
  double MOST_CANCELLATION = 1e6;

  /** Past this it loses ten, which is too many even where there is no better way. */
  double MOST_BEARABLE_CANCELLATION = 1e10;

  /** Returns the name of the rule in the language. */
  String rule();

  RadialFormula over(Formula inner);

  @Override
  default double withItself(T x) {
    return 1;
  }

  @Override
  default Formula lower(Lowering<T> lowering, Origin origin) {
    RadialFormula tiled = over(inner().lower(lowering, Origin.FREE));
    double growth =
        tiled.gamma() > 1e300 ? Double.POSITIVE_INFINITY : tiled.roundingGrowth(lowering.bases());
    if (growth > MOST_CANCELLATION && inner().hasExactDistance()) {
      return lowering.pairwise(this);
    }
    if (growth > MOST_BEARABLE_CANCELLATION) {
      throw new InputException(
          "the values of "
              + inner()
              + " are so large that the distances for the "
              + rule()
              + " on it are lost in rounding. Scale the data, or widen the "
              + rule()
              + ".");
    }
    return tiled;
  }
}
