package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;

/** The driver's way to the partitions of the training rows. */
public interface Cluster {
  /** A message that says what each partition is to do. */
  interface Task extends Serializable {
    Serializable run(Partition partition);
  }

  /** Bytes that every partition can get, until they are closed. */
  interface Shared extends Serializable, AutoCloseable {
    byte[] bytes();

    @Override
    void close();
  }

  List<Partition.Census> censuses();

  /** Sends a message to all partitions, and returns their answers in their order. */
  <A> List<A> ask(Task task, Class<A> answer);

  /** Does the same for answers that are rows of numbers, and adds those up on the way. */
  double[][] sum(Task task);

  Shared share(byte[] bytes);

  /** Hears that a partition lost its residuals, which are being made again. */
  void rebuilding();

  default long rows() {
    return censuses().stream().mapToLong(Partition.Census::rows).sum();
  }
}
