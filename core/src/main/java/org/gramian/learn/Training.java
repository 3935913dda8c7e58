package org.gramian.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.Listener;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.Batch;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/** A way to train support vector machines: with a kernel that is given, or one that is learned. */
@FunctionalInterface
interface Training<T> {
  Expansion<T> solve(List<T> examples, Tasks tasks, Settings settings);

  static <T> Training<T> with(Kernel<T> kernel) {
    return (examples, tasks, settings) -> {
      try (Run run = new Run(settings.resources())) {
        warnIfDoubtful(kernel, run.listener());
        Gram<T> gram = Preparation.gram(kernel, examples, Origin.FREE);
        List<Solved> solved =
            new Batch(gram, tasks, settings.tolerance(), run, run.cacheBudget(), Optional.empty())
                .solve(tasks.list(), run.listener());
        return gather(kernel, examples, solved, Solved.stopOf(solved), 0, List.of());
      }
    };
  }

  static <T> Training<T> with(Mkl<T> kernels) {
    return (examples, tasks, settings) -> {
      try (Run run = new Run(settings.resources())) {
        return new WeightLearning<>(kernels, examples, tasks, run, settings.tolerance()).solve();
      }
    };
  }

  static void warnIfDoubtful(Kernel<?> kernel, Listener listener) {
    List<String> doubts = kernel.derivation().doubts();
    if (!doubts.isEmpty()) {
      listener.note(
          "Warning: the kernel is not valid by construction ("
              + String.join("; ", doubts)
              + "), so the model may be poor. Test it on the data with gramian check.");
    }
  }

  /**
   * Makes a model of the solutions, whose machines share their support vectors.
   *
   * @param dualityGap that of the kernel weights, if they were learned
   */
  static <T> Expansion<T> gather(
      Kernel<T> kernel,
      List<T> examples,
      List<Solved> solved,
      FitReport.Stop stop,
      double dualityGap,
      List<Double> kernelWeights) {
    BitSet supporting = new BitSet(examples.size());
    solved.forEach(one -> Arrays.stream(one.machine().support()).forEach(supporting::set));
    List<T> support = new ArrayList<>();
    int[] positionOf = new int[examples.size()];
    for (int row = supporting.nextSetBit(0); row >= 0; row = supporting.nextSetBit(row + 1)) {
      positionOf[row] = support.size();
      support.add(examples.get(row));
    }
    List<Machine> machines = new ArrayList<>();
    for (Solved one : solved) {
      int[] positions =
          Arrays.stream(one.machine().support()).map(row -> positionOf[row]).toArray();
      machines.add(new Machine(positions, one.machine().coefficients(), one.machine().bias()));
    }
    boolean single = solved.size() == 1;
    Report report =
        new Report(
            stop,
            solved.stream().mapToDouble(Solved::gap).reduce(dualityGap, Math::max),
            examples.size(),
            single ? OptionalDouble.of(solved.get(0).objective()) : OptionalDouble.empty(),
            single ? OptionalDouble.of(machines.get(0).bias()) : OptionalDouble.empty(),
            kernelWeights,
            List.of());
    return new Expansion<>(kernel, support, machines, Origin.FREE, report);
  }
}
