package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.data.internal.encode.Tallies;

/** The driver's way to the partitions of the training rows. */
public interface Cluster {
  /** A message that says what each partition is to do. */
  interface Task<A> extends Serializable {
    A run(Partition partition);
  }

  /** Bytes that every partition can get, until the fit ends or they are closed. */
  interface Shared extends Serializable, AutoCloseable {
    /** Tells them from the others of the fit. */
    long id();

    byte[] bytes();

    @Override
    void close();
  }

  /** Rows as they were read, which become partitions. */
  interface Tables {
    Tallies tally(Encoding encoding);

    /** Takes the kernel's check of an example, for rows that are in this process. */
    Cluster encode(Encoding encoding, InputCheck check);
  }

  Census census();

  int partitions();

  /**
   * Sends a message to all partitions, and returns their answers in their order. An answer must be
   * serializable.
   */
  <A> List<A> ask(Task<A> task);

  Shared share(byte[] bytes);

  /** Returns the partition, if there is just one and it is in this process. */
  default Optional<Partition> atHand() {
    return Optional.empty();
  }

  /** Hears that a partition lost its residuals, which are being made again. */
  default void rebuilding() {}
}
