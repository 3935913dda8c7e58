package org.gramian.internal.machine;

import java.util.List;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;
import org.gramian.model.Hyperplane;
import org.gramian.model.KernelMachine;

/** A model that answers from its {@link Expansion}. */
public interface Expanded<T> extends KernelMachine<T> {
  Expansion<T> expansion();

  @Override
  default Kernel<T> kernel() {
    return expansion().kernel();
  }

  @Override
  default List<T> supportVectors() {
    return expansion().support();
  }

  @Override
  default FitReport report() {
    return expansion().report();
  }

  @Override
  default List<Hyperplane> hyperplanes() {
    return Plane.of(expansion());
  }
}
