package org.gramian.internal.perceptron;

import java.util.Map;
import org.gramian.kernel.Kernel;

/** Keeps the examples, and compares a new one with each of them. */
record DualSum<T>(Kernel<T> kernel, Map<T, Double> terms) implements KernelSum<T> {

  @Override
  public double value(T example) {
    double sum = 0;
    for (Map.Entry<T, Double> term : terms.entrySet()) {
      sum += term.getValue() * kernel.apply(example, term.getKey());
    }
    return sum;
  }

  @Override
  public void add(T example, double amount) {
    terms.merge(example, amount, Double::sum);
  }
}
