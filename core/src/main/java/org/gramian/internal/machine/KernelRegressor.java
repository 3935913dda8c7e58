package org.gramian.internal.machine;

import java.util.List;
import org.gramian.Resources;
import org.gramian.model.Regressor;

/** The one implementation of {@link Regressor}. */
public record KernelRegressor<T>(Expansion<T> expansion) implements Regressor<T>, Expanded<T> {
  @Override
  public double predict(T example) {
    return Expansion.finite(expansion.values(example))[0];
  }

  @Override
  public double[] predictAll(List<? extends T> examples, Resources resources) {
    return expansion.map(examples, resources, (values, row) -> Expansion.finite(values)[0]).stream()
        .mapToDouble(Double::doubleValue)
        .toArray();
  }
}
