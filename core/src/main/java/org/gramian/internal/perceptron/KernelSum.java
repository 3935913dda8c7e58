package org.gramian.internal.perceptron;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.train.KernelChoice;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/** A function f(x) = Σ amountᵢ k(xᵢ, x) that grows term by term. */
public interface KernelSum<T> {
  double value(T example);

  void add(T example, double amount);

  /** Returns examples and coefficients that give the same function. */
  Map<T, Double> terms();

  static <T> KernelSum<T> empty(KernelChoice<T> kernel) {
    return kernel
        .primal()
        .<KernelSum<T>>map(PrimalSum::new)
        .orElseGet(() -> new DualSum<>(kernel.parts().get(0), new LinkedHashMap<>()));
  }

  /** Adds a machine's terms, and returns this sum. */
  default KernelSum<T> plus(Machine machine, List<T> examples) {
    for (int k = 0; k < machine.support().length; k++) {
      add(examples.get(machine.support()[k]), machine.coefficients()[k]);
    }
    return this;
  }

  /** Makes a model of one memory for each machine. Equal examples become one support vector. */
  static <T> Expansion<T> gather(Kernel<T> kernel, List<KernelSum<T>> memories, FitReport report) {
    Map<T, Integer> positions = new LinkedHashMap<>();
    List<Machine> machines = new ArrayList<>();
    for (KernelSum<T> memory : memories) {
      SortedMap<Integer, Double> terms = new TreeMap<>();
      memory
          .terms()
          .forEach(
              (example, coefficient) -> {
                if (coefficient != 0) {
                  positions.putIfAbsent(example, positions.size());
                  terms.put(positions.get(example), coefficient);
                }
              });
      machines.add(Machine.of(terms, 0));
    }
    return new Expansion<>(kernel, List.copyOf(positions.keySet()), machines, Origin.FIXED, report);
  }
}
