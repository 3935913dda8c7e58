package org.gramian.internal.run;

import java.util.concurrent.CancellationException;

/**
 * Turns an interrupt, or a {@link Deadline} that has passed, into the exception that ends a job.
 */
public final class Interrupts {
  private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

  private Interrupts() {}

  /** Checks now and then, for a loop whose steps are too short to check at each. */
  public static void checkAt(int step) {
    if (step % STEPS_BETWEEN_CHECKS == 0) {
      check();
    }
  }

  /** Throws if this thread has been interrupted or its work is cut off. */
  public static void check() {
    checkInterrupt();
    Deadline.check();
  }

  /** Throws if this thread has been interrupted, and leaves its flag set. */
  static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw cancelled();
    }
  }

  /** Sets the flag again after a wait has cleared it, and returns what ends the job. */
  static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("the job was interrupted");
  }
}
