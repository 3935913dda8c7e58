package org.gramian.internal.perceptron;

import java.util.function.IntFunction;

/**
 * The values f(xᵢ) of one perceptron's rows, which are asked for in rising order, pass after pass.
 */
interface Margins {
  double value(int row);

  /** Adds a multiple of k(xᵢ, ·) to f, for the row that was last asked for. */
  void add(int row, double amount);

  static <T> Margins of(KernelSum<T> memory, IntFunction<T> example) {
    return new Margins() {
      @Override
      public double value(int row) {
        return memory.value(example.apply(row));
      }

      @Override
      public void add(int row, double amount) {
        memory.add(example.apply(row), amount);
      }
    };
  }
}
