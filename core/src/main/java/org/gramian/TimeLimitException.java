package org.gramian;

/**
 * The {@linkplain Resources#timeLimit time limit} ran out before a job had anything to return, as
 * while its kernel was still being prepared.
 */
public final class TimeLimitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Makes one with the cause and the remedy. */
  public TimeLimitException() {
    super(
        "the time limit ran out before there was any result. Raise it, or try a cheaper kernel or smaller examples.");
  }
}
