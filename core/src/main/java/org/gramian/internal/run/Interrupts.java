package org.gramian.internal.run;

import java.util.concurrent.CancellationException;

/** Turns an interrupt into the exception that ends a job. */
public final class Interrupts {
  private Interrupts() {}

  /** Throws if this thread has been interrupted, and leaves its flag set. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw cancelled();
    }
  }

  static CancellationException cancelled() {
    return new CancellationException("the job was interrupted");
  }
}
