package org.gramian.internal.train;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Where one engine after another takes and leaves the arrays of its cache. Fresh memory can cost
 * more than the kernel values that go into it.
 */
public record Spares(Queue<float[]> floats, Queue<double[]> doubles) {
  public Spares() {
    this(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());
  }
}
