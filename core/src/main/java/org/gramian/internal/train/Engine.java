package org.gramian.internal.train;

import java.util.List;
import org.gramian.Listener;
import org.gramian.internal.machine.Machine;

/** Solves tasks over one list of examples, exactly or not. */
public interface Engine {
  /** Returns a solution for each task. */
  List<Solved> solve(List<Task> tasks, Listener listener);

  /** Returns a machine's f(x) at some of the examples, to within the tolerance. */
  double[] values(Machine machine, int[] examples);
}
