package org.gramian.internal.arithmetic;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets the Vector API loops compiled before real work reaches them.
 *
 * <p>Until then they allocate an object for every vector and run a thousand times slower, and
 * threads that crawl through real tiles also take the cores that the compiler needs. Calling each
 * loop on a few numbers until it stops allocating is several times quicker.
 */
final class WarmUp {
  private static final long MOST_NANOS = 2_000_000_000L;
  private static final long PAUSE_NANOS = 2_000_000;
  private static final int CALLS_PER_ROUND = 10;

  // Loops this long get hot before their callers here do. Otherwise they would be compiled as part
  // of these callers, and real ones would find them still cold.
  private static final int WIDTH = 8 * Arithmetic.PADDING;
  private static final int FEATURES = 32;

  /** Four rows for the tile loop, and one for the loop that takes the rest. */
  private static final int ROWS = 5;

  private WarmUp() {}

  static void run(Backend backend, boolean floats) {
    if (!(ManagementFactory.getThreadMXBean() instanceof ThreadMXBean meter)) {
      return;
    }
    List<Runnable> cold =
        new ArrayList<>(floats ? tileLoops(backend.floats()) : tileLoops(backend.doubles()));
    if (floats) {
      cold.addAll(solverLoops(backend.floats()));
      cold.add(differenceLoop(backend.floats()));
    }
    long start = System.nanoTime();
    while (!cold.isEmpty() && System.nanoTime() - start < MOST_NANOS) {
      cold.removeIf(loop -> runsWithoutAllocating(loop, meter));
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  private static boolean runsWithoutAllocating(Runnable loop, ThreadMXBean meter) {
    long before = meter.getCurrentThreadAllocatedBytes();
    for (int call = 0; call < CALLS_PER_ROUND; call++) {
      loop.run();
    }
    return meter.getCurrentThreadAllocatedBytes() == before;
  }

  // Each loop also meets its edge cases, since a branch that was never seen undoes a compilation.

  private static <A> List<Runnable> tileLoops(Arithmetic<A> arithmetic) {
    A[] tile = arithmetic.rows(ROWS, WIDTH);
    DenseColumns<A> dense = arithmetic.denseColumns(FEATURES, 1);
    SparseColumns<A> sparse = arithmetic.sparseColumns(FEATURES, 1);
    A[] rows = arithmetic.table(ROWS);
    Arrays.fill(rows, arithmetic.from(new double[FEATURES]));
    int[][] features = {{}, {0}, {0, 1, 2}, {0}, {0}};
    return List.of(
        () -> dense.dots(rows, tile),
        () -> sparse.dots(features, rows, tile),
        () -> {
          arithmetic.gaussian(tile[0], 1, tile[1], 1, 1);
          arithmetic.gaussian(tile[0], 1, tile[1], 1, WIDTH);
        });
  }

  private static <A> Runnable differenceLoop(Arithmetic<A> arithmetic) {
    A[] rows = arithmetic.table(ROWS);
    Arrays.fill(rows, arithmetic.from(new double[FEATURES]));
    A[] byFeature = arithmetic.rows(FEATURES, 1);
    A[] tile = arithmetic.rows(ROWS, 1);
    return () -> arithmetic.negatedHalfSquares(rows, byFeature, tile, 1);
  }

  private static <A> List<Runnable> solverLoops(Arithmetic<A> arithmetic) {
    A[] tile = arithmetic.rows(ROWS, WIDTH);
    A zeros = arithmetic.row(WIDTH);

    PairSearch<A> search = arithmetic.pairSearch();
    return List.of(
        () -> {
          search.stepAndFindRiser(tile[0], 1, zeros, zeros, zeros, WIDTH);
          search.stepAndFindRiser(tile[0], 1, zeros, zeros, zeros, 1);
        },
        () -> {
          search.findFaller(zeros, zeros, 2, 1, zeros, zeros, 1, 1, WIDTH);
          search.findFaller(zeros, zeros, 0, 1, zeros, zeros, 1, 1, 1);
        });
  }
}
