package org.gramian.kernel;

import java.util.List;
import java.util.function.IntFunction;
import org.gramian.Graph;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.graph.MoleculeView;

/** A graph kernel on a view of each molecule. */
record OfMolecules(BuiltIn<Graph> kernel, MoleculeView view) implements Placed<Graph> {
  private BuiltIn<Graph> viewed() {
    return new OnField<>(kernel, view);
  }

  @Override
  public double apply(Graph x, Graph y) {
    return viewed().apply(x, y);
  }

  @Override
  public Formula lower(Lowering<Graph> lowering, Origin origin) {
    return viewed().lower(lowering, origin);
  }

  @Override
  public Derivation derive() {
    return kernel.derive();
  }

  @Override
  public ExplicitMap<Graph> explicit(List<Graph> examples, IntFunction<String> names) {
    return viewed().explicit(examples, names);
  }

  @Override
  public boolean hasPlaces() {
    return Attributions.hasPlaces(kernel);
  }

  /** Atoms keep the numbers that they have in the whole molecule. */
  @Override
  public Attribution<Graph> byPlace(List<Graph> support) {
    Attribution<Graph> seen =
        Attributions.of(kernel, support.stream().map(view).toList()).on(view, toString());
    return new Attribution<>(
        seen.explicit(),
        beta -> {
          Attribution.Sum<Graph> sum = seen.under().apply(beta);
          return new Attribution.Sum<>(
              x -> {
                int[] kept = view.kept(x);
                return sum.shares().apply(x).stream()
                    .map(share -> share.place() < 0 ? share : share.at(kept[share.place()]))
                    .toList();
              },
              sum.weights());
        });
  }

  @Override
  public String toString() {
    String own =
        (view.charges() ? ", charges=true" : "")
            + (view.types() ? ", atom_types=true" : "")
            + (view.desalts() ? ", desalt=true" : "");
    String text = kernel.toString();
    return text.endsWith(")")
        ? (text.substring(0, text.length() - 1) + own + ")").replace("(, ", "(")
        : text;
  }
}
