package org.gramian.spark.internal;

import java.util.List;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.train.Solved;

/** Fits the machines of one model over partitions. They share one list of support vectors. */
interface Distributed extends AutoCloseable {
  Solved solve(Partition.Contest contest);

  /** Returns the examples that the machines so far refer to. */
  List<Example> support();

  /** Returns whether those machines' coefficients sum to zero. */
  Origin origin();

  @Override
  default void close() {}
}
