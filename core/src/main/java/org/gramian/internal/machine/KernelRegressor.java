package org.gramian.internal.machine;

import java.util.List;
import org.gramian.Resources;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;
import org.gramian.model.Hyperplane;
import org.gramian.model.Regressor;

/** The one implementation of {@link Regressor}. */
public record KernelRegressor<T>(Expansion<T> expansion) implements Regressor<T> {
  @Override
  public Kernel<T> kernel() {
    return expansion.kernel();
  }

  @Override
  public List<T> supportVectors() {
    return expansion.support();
  }

  @Override
  public List<Hyperplane> hyperplanes() {
    return Plane.of(expansion);
  }

  @Override
  public FitReport report() {
    return expansion.report();
  }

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
