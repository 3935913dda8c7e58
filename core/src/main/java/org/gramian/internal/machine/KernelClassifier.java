package org.gramian.internal.machine;

import java.util.List;
import java.util.Optional;
import org.gramian.Resources;
import org.gramian.kernel.Kernel;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.Hyperplane;

/** The one implementation of {@link Classifier}. */
public record KernelClassifier<T, L extends Comparable<? super L>>(
    Expansion<T> expansion, List<L> classes, ClassScheme scheme) implements Classifier<T, L> {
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
  public Optional<L> positiveClass() {
    return classes.size() == 2 ? Optional.of(classes.get(scheme.positive())) : Optional.empty();
  }

  @Override
  public Classification<L> predict(T example) {
    return classify(expansion.values(example));
  }

  @Override
  public List<Classification<L>> predictAll(List<? extends T> examples, Resources resources) {
    return expansion.map(examples, resources, (values, row) -> classify(values));
  }

  private Classification<L> classify(double[] values) {
    return scheme.classify(classes, Expansion.finite(values));
  }
}
