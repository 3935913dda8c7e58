package org.gramian.internal.gram;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.gramian.InputException;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.run.Interrupts;

/** Fills tiles by calling the kernel for every pair, so it works for any kernel. */
public final class PairwiseGram<T> implements Gram<T> {
  /** A guess that makes rows worth caching, as they are for all but the most trivial function. */
  private static final double COST = 1000;

  private final ToDoubleBiFunction<T, T> kernel;
  private final List<T> examples;
  private final double[] diagonal;
  private final Traits traits;

  public PairwiseGram(ToDoubleBiFunction<T, T> kernel, List<T> examples) {
    this.kernel = kernel;
    this.examples = examples;
    this.diagonal = new double[examples.size()];
    Arrays.setAll(diagonal, example -> value(examples.get(example), examples.get(example)));
    this.traits = new Traits(COST, Arithmetic.PADDING, 1, Traits.inFloatRange(largestDiagonal()));
  }

  private double value(T x, T y) {
    Interrupts.check();
    double value = kernel.applyAsDouble(x, y);
    if (!Double.isFinite(value)) {
      throw new InputException(
          "the kernel gave " + value + " for a pair of examples, but must give a finite number.");
    }
    return value;
  }

  @Override
  public int size() {
    return diagonal.length;
  }

  @Override
  public double diagonal(int example) {
    return diagonal[example];
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public <A> Tiler<T, T, A> tiler(Arithmetic<A> arithmetic) {
    return new Tiler<>() {
      @Override
      public T row(int example) {
        return examples.get(example);
      }

      @Override
      public T encode(T example) {
        return example;
      }

      @Override
      public double self(T row) {
        return value(row, row);
      }

      @Override
      public Panel<T, A> pack(List<T> columns) {
        return (rows, tile) -> {
          for (int r = 0; r < rows.size(); r++) {
            for (int c = 0; c < columns.size(); c++) {
              arithmetic.set(tile[r], c, value(rows.get(r), columns.get(c)));
            }
          }
        };
      }
    };
  }
}
