package org.gramian.data.internal.cluster;

import java.util.List;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.solver.Problem;
import org.gramian.internal.train.Solved;

/** Solves the machines of one model over partitions. They share one list of support vectors. */
interface Rounds extends AutoCloseable {
  /** Takes the same problem over one row for each class, or over the mean of the targets. */
  Solved solve(Partition.Share share, Problem outline);

  /** Returns the examples that the machines so far refer to. */
  List<Example> support();

  @Override
  default void close() {}
}
