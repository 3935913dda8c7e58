package org.gramian.cli;

/** The exit statuses. */
final class Exit {
  static final int DONE = 0;
  static final int NO = 1;
  static final int BAD_INPUT = 2;
  static final int NOT_CONVERGED = 3;
  static final int FAILED = 4;
  static final int INTERRUPTED = 130;
  static final int BROKEN_PIPE = 141;

  private Exit() {}
}
