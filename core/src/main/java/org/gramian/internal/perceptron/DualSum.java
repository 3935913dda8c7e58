package org.gramian.internal.perceptron;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gramian.kernel.Kernel;

/** Keeps the examples, and compares a new one with each of them. */
final class DualSum<T> implements KernelSum<T> {
  private final Kernel<T> kernel;
  private final Map<T, Double> terms = new LinkedHashMap<>();

  DualSum(Kernel<T> kernel) {
    this.kernel = kernel;
  }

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

  @Override
  public Map<T, Double> terms() {
    return terms;
  }
}
