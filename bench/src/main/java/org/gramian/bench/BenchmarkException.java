package org.gramian.bench;

/** A reason why the benchmark cannot go on, or why a run does not count. */
final class BenchmarkException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BenchmarkException(String message) {
    super(message);
  }
}
