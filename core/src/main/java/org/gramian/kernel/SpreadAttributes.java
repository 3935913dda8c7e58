package org.gramian.kernel;

import java.util.List;
import org.gramian.Graph;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Width;
import org.gramian.internal.graph.Quantiles;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** The Laplacian kernel on the {@link Quantiles} of the nodes' attributes. */
record SpreadAttributes(int h, double gamma) implements BuiltIn<Graph>, Width {
  SpreadAttributes {
    Require.within("h", h, 0, WeisfeilerLehman.MOST_ROUNDS);
    Require.positive("gamma", gamma);
  }

  static SpreadAttributes of(int h, List<Graph> examples) {
    return new SpreadAttributes(
        h, ((Width) new SpreadAttributes(h, 1).distance().gaussianFor(examples)).gamma());
  }

  private BuiltIn<Graph> distance() {
    return new OnField<>(new Additive(Overlap.MANHATTAN), new Quantiles(h));
  }

  @Override
  public double apply(Graph x, Graph y) {
    return new Gaussian<>(distance(), gamma).apply(x, y);
  }

  @Override
  public double withItself(Graph x) {
    return 1;
  }

  @Override
  public Formula lower(Lowering<Graph> lowering, Origin origin) {
    return new OnField<>(BuiltIn.of(Kernels.laplacian(gamma)), new Quantiles(h))
        .lower(lowering, origin);
  }

  @Override
  public Derivation derive() {
    return sound("wl_attributes", "a Laplacian kernel on each graph's quantiles");
  }

  @Override
  public String toString() {
    return "wl_attributes(h=" + h + ", gamma=" + Numbers.exact(gamma) + ")";
  }
}
