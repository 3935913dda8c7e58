package org.gramian.bench;

import java.util.function.Supplier;

/** Times jobs in this JVM. */
final class Timing {
  /** On two cores the JIT compiler is busy for about this long. */
  private static final long WARM_UP_NANOS = 8_000_000_000L;

  private Timing() {}

  /** Repeats a job until the JVM is warm. The job returns a check of its result. */
  static void warmUp(Supplier<Runnable> job) {
    long start = System.nanoTime();
    do {
      job.get().run();
    } while (System.nanoTime() - start < WARM_UP_NANOS);
  }

  /** Prints "name: seconds" for each of three runs. The checks are not timed. */
  static void print(String name, Supplier<Runnable> job) {
    for (int run = 0; run < Figures.RUNS; run++) {
      long start = System.nanoTime();
      Runnable check = job.get();
      System.out.println(name + ": " + (System.nanoTime() - start) / 1e9);
      check.run();
    }
  }

  static void printWarm(String name, Supplier<Runnable> job) {
    warmUp(job);
    print(name, job);
  }

  static void expect(boolean holds, String otherwise) {
    if (!holds) {
      throw new BenchmarkException(otherwise);
    }
  }
}
