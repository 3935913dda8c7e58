package org.gramian.internal.machine;

import java.util.List;
import java.util.Optional;
import org.gramian.Resources;
import org.gramian.model.Classification;
import org.gramian.model.Classifier;

/** The one implementation of {@link Classifier}. */
public record KernelClassifier<T, L extends Comparable<? super L>>(
    Expansion<T> expansion, List<L> classes, ClassScheme scheme)
    implements Classifier<T, L>, Expanded<T> {
  @Override
  public Optional<L> positiveClass() {
    return classes.size() == 2 ? Optional.of(classes.get(scheme.positive())) : Optional.empty();
  }

  @Override
  public boolean calibrated() {
    return scheme.calibration().isPresent();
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
