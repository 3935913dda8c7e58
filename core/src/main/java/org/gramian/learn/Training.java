package org.gramian.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.Report;
import org.gramian.internal.run.Run;
import org.gramian.internal.train.ExactEngine;
import org.gramian.internal.train.Forecast;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/** A way to train support vector machines: with a kernel that is given, or one that is learned. */
@FunctionalInterface
interface Training<T> {
  /** A model, and the solutions that it was made of. */
  record Result<T>(Expansion<T> expansion, List<Solved> solved) {}

  Result<T> solve(List<T> examples, Tasks tasks, Settings settings);

  static <T> Training<T> with(Kernel<T> kernel) {
    return (examples, tasks, settings) ->
        Run.timed(
            settings.resources(),
            run -> {
              warnIfDoubtful(kernel, run.listener());
              boolean exact = settings.rank().isEmpty();
              List<Solved> solved =
                  exact
                      ? exactly(
                          Preparation.gram(kernel, examples, tasks.origin()), tasks, settings, run)
                      : settings
                          .approximation(kernel, examples, run)
                          .solve(tasks.list(), run.listener());
              return gather(
                  kernel,
                  examples,
                  exact ? tasks.origin() : Origin.FIXED,
                  solved,
                  Solved.report(solved, examples.size()));
            });
  }

  private static List<Solved> exactly(Gram<?> gram, Tasks tasks, Settings settings, Run run) {
    Forecast.warnOfHours(gram, tasks.entries(), settings.canApproximate(), run);
    return ExactEngine.solve(gram, tasks, settings.tolerance(), run);
  }

  static <T> Training<T> with(Mkl<T> kernels) {
    return (examples, tasks, settings) -> {
      if (settings.cost().nu().isPresent()) {
        throw new InputException(
            "the nu forms cannot learn kernel weights. Set C, or give a plain sum of kernels.");
      }
      if (settings.rank().isPresent()) {
        throw new InputException(
            "an approximate fit cannot learn kernel weights. Learn them on some of the rows, and give their weighted sum.");
      }
      return Run.timed(
          settings.resources(),
          run -> new WeightLearning<>(kernels, examples, tasks, run, settings.tolerance()).solve());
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

  /** Makes a model of the solutions, whose machines share their support vectors. */
  static <T> Result<T> gather(
      Kernel<T> kernel, List<T> examples, Origin origin, List<Solved> solved, Report report) {
    BitSet supporting = new BitSet(examples.size());
    List<Machine> found = solved.stream().map(Training::machineOf).toList();
    found.forEach(one -> Arrays.stream(one.support()).forEach(supporting::set));
    List<T> support = new ArrayList<>();
    int[] positionOf = new int[examples.size()];
    for (int row = supporting.nextSetBit(0); row >= 0; row = supporting.nextSetBit(row + 1)) {
      positionOf[row] = support.size();
      support.add(examples.get(row));
    }
    List<Machine> machines = new ArrayList<>();
    for (Machine one : found) {
      int[] positions = Arrays.stream(one.support()).map(row -> positionOf[row]).toArray();
      machines.add(new Machine(positions, one.coefficients(), one.bias()));
    }
    return new Result<>(new Expansion<>(kernel, support, machines, origin, report), solved);
  }

  /** Rows and landmarks support nothing in a machine that was stopped before its first step. */
  private static Machine machineOf(Solved solved) {
    Machine machine = solved.machine();
    return solved.stop() != FitReport.Stop.CONVERGED
            && Arrays.stream(machine.coefficients()).allMatch(beta -> beta == 0)
        ? new Machine(new int[0], new double[0], machine.bias())
        : machine;
  }
}
