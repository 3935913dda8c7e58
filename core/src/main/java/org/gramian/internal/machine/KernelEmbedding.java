package org.gramian.internal.machine;

import java.util.List;
import org.gramian.Resources;
import org.gramian.model.Embedding;

/** The one implementation of {@link Embedding}. Each coordinate is a machine. */
public record KernelEmbedding<T>(Expansion<T> expansion, List<Double> eigenvalues)
    implements Embedding<T> {
  @Override
  public double[] embed(T example) {
    return Expansion.finite(expansion.values(example));
  }

  @Override
  public List<double[]> embedAll(List<? extends T> examples, Resources resources) {
    return expansion.map(examples, resources, (values, row) -> Expansion.finite(values));
  }
}
