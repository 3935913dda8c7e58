package org.gramian.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fit.Advice;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Eigen;
import org.gramian.internal.linear.GramOperator;
import org.gramian.internal.linear.PrincipalAxes;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelEmbedding;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.require.Require;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.WeightedRows;
import org.gramian.kernel.Kernel;
import org.gramian.model.Embedding;

/**
 * Kernel principal component analysis (Schölkopf, Smola and Müller, 1998). Its time grows with the
 * square of the rows, and it needs no memory for their matrix.
 *
 * <p>Each axis points towards the training row that is furthest along it. An axis beyond the rank
 * of the data has the eigenvalue zero, and so are all coordinates on it.
 */
public final class KernelPca<T> {
  private static final int MOST_COMPONENTS = 500;

  private final Kernel<T> kernel;
  private final int components;
  private final Resources resources;

  private KernelPca(Kernel<T> kernel, int components, Resources resources) {
    this.kernel = kernel;
    this.components = components;
    this.resources = resources;
  }

  /** Starts from two components. */
  public static <T> KernelPca<T> with(Kernel<T> kernel) {
    return new KernelPca<>(kernel, 2, Resources.defaults());
  }

  /** Sets the number of coordinates, at most 500. */
  public KernelPca<T> components(int components) {
    Require.within("the number of components", components, 1, MOST_COMPONENTS);
    return new KernelPca<>(kernel, components, resources);
  }

  /** Sets the threads, the memory and the listener. A time limit does not apply. */
  public KernelPca<T> resources(Resources resources) {
    return new KernelPca<>(kernel, components, resources);
  }

  /** Finds the axes. There must be more examples than components. */
  public Embedding<T> fit(List<? extends T> examples) {
    List<T> rows = List.copyOf(examples);
    if (rows.size() <= components) {
      throw new InputException(
          Numbers.count(components, "component needs", "components need")
              + " more rows than that, and there are "
              + rows.size()
              + ". Ask for fewer.");
    }
    try (Run run = new Run(resources)) {
      Advice.ofValidity(kernel, run.listener());
      Gram<T> gram = Preparation.gram(kernel, rows, Origin.FREE);
      GramOperator matrix = new GramOperator(gram, run.workers(), run.cacheBudget());
      Eigen axes = PrincipalAxes.of(matrix, components);
      // Each row's mean kernel value, as the kernel itself has it but for a common term.
      double[] means =
          matrix.times(Dense.times(1.0 / rows.size(), WeightedRows.equalWeights(rows.size())));
      Arrays.setAll(means, row -> means[row] + gram.shift(row));
      int[] all = IntStream.range(0, rows.size()).toArray();
      List<Machine> machines = new ArrayList<>();
      for (int c = 0; c < components; c++) {
        double value = axes.values()[c];
        double[] coefficients =
            Dense.times(value > 0 ? 1 / Math.sqrt(value) : 0, axes.vectors()[c]);
        machines.add(new Machine(all, coefficients, 0 - Dense.dot(coefficients, means)));
      }
      return new KernelEmbedding<>(
          new Expansion<>(kernel, rows, machines, Origin.FREE, Report.exact(rows.size())),
          Arrays.stream(axes.values()).boxed().toList());
    }
  }
}
