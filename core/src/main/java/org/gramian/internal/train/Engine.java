package org.gramian.internal.train;

import java.util.List;
import java.util.Map;
import org.gramian.Listener;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.solver.Solution;

/** Solves tasks over one list of examples, exactly or not. */
public interface Engine {
  /** Returns a solution for each task. */
  List<Solved> solve(List<Task> tasks, Listener listener);

  /** Returns a machine's f(x) at some of the examples, to within the tolerance. */
  double[] values(Machine machine, int[] examples);

  /**
   * Solves tasks that only score a setting, and so need a less thorough audit.
   *
   * @param memory by task, this engine's last solutions under other bounds, which it replaces
   */
  default List<Solved> trySolving(List<Task> tasks, Map<Integer, Solution> memory) {
    return solve(tasks, Listener.SILENT);
  }

  /** Says whether all that a search varies lies in the tasks, so that the next trial can use it. */
  default boolean servesOtherOptions() {
    return true;
  }

  /** Gives up any cached rows, once nothing runs any more. */
  default void release() {}
}
