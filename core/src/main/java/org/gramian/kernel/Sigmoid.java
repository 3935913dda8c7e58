package org.gramian.kernel;

import org.gramian.Vector;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.formula.SigmoidFormula;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** tanh(γ x · y + offset). */
record Sigmoid(double gamma, double offset) implements BuiltIn<Vector> {
  Sigmoid {
    Require.positive("gamma", gamma);
    Require.finite("offset", offset);
  }

  @Override
  public double apply(Vector x, Vector y) {
    return StrictMath.tanh(gamma * x.dot(y) + offset);
  }

  @Override
  public Formula lower(Lowering<Vector> lowering, Origin origin) {
    return new SigmoidFormula(new Linear().lower(lowering, Origin.FIXED), gamma, offset);
  }

  @Override
  public Derivation derive() {
    return unsound("sigmoid", "tanh of a dot product can have negative eigenvalues");
  }

  @Override
  public String toString() {
    return "sigmoid(gamma=" + Numbers.exact(gamma) + ", offset=" + Numbers.exact(offset) + ")";
  }
}
