package org.gramian.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;

/** Prepares kernels over one list of examples. All that it prepares share their base matrices. */
public final class Preparation<T> implements Bases {
  private final int size;
  private final List<Gram<T>> grams = new ArrayList<>();
  private final Lowering<T> lowering;

  public Preparation(List<T> examples) {
    this.size = examples.size();
    this.lowering = new Lowering<>(examples, this, this::register);
  }

  public static <T> Gram<T> gram(ToDoubleBiFunction<T, T> kernel, List<T> examples, Origin origin) {
    return new Preparation<>(examples).gram(kernel, origin);
  }

  public Gram<T> gram(ToDoubleBiFunction<T, T> kernel, Origin origin) {
    Formula formula = lowering.of(kernel, origin);
    if (grams.size() > 1) {
      // Now that all the bases are known, an early part may share that of a later one.
      formula = lowering.of(kernel, origin);
    }
    return formula instanceof Base base
        ? grams.get(base.index())
        : new FormulaGram<>(formula, this, false);
  }

  private int register(Gram<T> gram) {
    grams.add(gram);
    return grams.size() - 1;
  }

  @Override
  public Gram<T> gram(int index) {
    return grams.get(index);
  }

  @Override
  public DoubleStream selves(Formula formula) {
    return Arrays.stream(values(FormulaGram.uses(formula).distinct().toArray(), formula::self));
  }

  /** Returns a function of each example's self-values in some bases. */
  double[] values(int[] used, ToDoubleFunction<double[]> function) {
    double[] selves = new double[grams.size()];
    double[] values = new double[size];
    for (int example = 0; example < size; example++) {
      for (int base : used) {
        selves[base] = grams.get(base).diagonal(example);
      }
      values[example] = function.applyAsDouble(selves);
    }
    return values;
  }
}
