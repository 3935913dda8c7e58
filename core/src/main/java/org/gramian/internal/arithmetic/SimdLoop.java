package org.gramian.internal.arithmetic;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A loop that has a SIMD form, and whether that is compiled yet.
 *
 * <p>Until then it allocates an object for every vector and runs a thousand times slower. So the
 * plain form does the work, and once there has been enough of that, a spare thread calls the SIMD
 * form on a few numbers until it stops allocating. The state is static because that of the JIT
 * compiler is.
 */
final class SimdLoop {
  static final SimdLoop DENSE_FLOATS = new SimdLoop(simd -> dense(simd.floats()));
  static final SimdLoop SPARSE_FLOATS = new SimdLoop(simd -> sparse(simd.floats()));
  static final SimdLoop GAUSSIAN_FLOATS = new SimdLoop(simd -> gaussian(simd.floats()));
  static final SimdLoop DIFFERENCES = new SimdLoop(simd -> differences(simd.floats()));
  static final SimdLoop SEARCH = new SimdLoop(simd -> search(simd.floats()));
  static final SimdLoop DENSE_DOUBLES = new SimdLoop(simd -> dense(simd.doubles()));
  static final SimdLoop SPARSE_DOUBLES = new SimdLoop(simd -> sparse(simd.doubles()));
  static final SimdLoop GAUSSIAN_DOUBLES = new SimdLoop(simd -> gaussian(simd.doubles()));

  static final List<SimdLoop> OF_A_FIT =
      List.of(DENSE_FLOATS, SPARSE_FLOATS, GAUSSIAN_FLOATS, SEARCH);
  static final List<SimdLoop> ALL =
      List.of(
          DENSE_FLOATS,
          SPARSE_FLOATS,
          GAUSSIAN_FLOATS,
          SEARCH,
          DIFFERENCES,
          DENSE_DOUBLES,
          SPARSE_DOUBLES,
          GAUSSIAN_DOUBLES);

  /** A job of fewer multiply-adds is over before the compiler has won its time back. */
  private static final long WORTH_COMPILING = 2_000_000_000L;

  private static final long MOST_NANOS = 20_000_000_000L;
  private static final long PAUSE_NANOS = 2_000_000;
  private static final int CALLS_PER_ROUND = 10;

  // Loops this long get hot before their callers here do. Otherwise they would be compiled as part
  // of these callers, and real ones would find them still cold.
  private static final int WIDTH = 8 * Arithmetic.PADDING;
  private static final int FEATURES = 32;

  /** Some rows for the tile loop, and one for the loop that takes the rest. */
  private static final int ROWS = 5;

  /**
   * Each also meets its loop's edge cases, since a branch that was never seen undoes a compilation.
   */
  private final Function<Backend, Runnable> exercise;

  private final AtomicLong work = new AtomicLong();
  private final AtomicBoolean requested = new AtomicBoolean();
  private volatile boolean compiled;

  private SimdLoop(Function<Backend, Runnable> exercise) {
    this.exercise = exercise;
  }

  /** Says whether to use the SIMD form for this many multiply-adds. It never waits. */
  boolean takesOver(long multiplyAdds) {
    if (!requested.get() && work.addAndGet(multiplyAdds) >= WORTH_COMPILING) {
      request(List.of(this));
    }
    return compiled;
  }

  /** Starts to compile those of the loops that nobody has asked for yet. */
  static void request(List<SimdLoop> loops) {
    List<SimdLoop> fresh = loops.stream().filter(loop -> !loop.requested.getAndSet(true)).toList();
    if (!fresh.isEmpty()) {
      Thread thread = new Thread(() -> compile(fresh), "gramian-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Returns once the loops are compiled. One that takes too long is left to the plain form. */
  static void compile(List<SimdLoop> loops) {
    if (Backend.simd().isEmpty()
        || !(ManagementFactory.getThreadMXBean() instanceof ThreadMXBean meter)) {
      return;
    }
    Map<SimdLoop, Runnable> cold = new LinkedHashMap<>();
    loops.forEach(loop -> cold.put(loop, loop.exercise.apply(Backend.simd().orElseThrow())));
    long start = System.nanoTime();
    while (!cold.isEmpty() && System.nanoTime() - start < MOST_NANOS) {
      cold.entrySet().removeIf(loop -> loop.getKey().passes(loop.getValue(), meter));
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  private boolean passes(Runnable calls, ThreadMXBean meter) {
    long before = meter.getCurrentThreadAllocatedBytes();
    for (int call = 0; call < CALLS_PER_ROUND; call++) {
      calls.run();
    }
    if (meter.getCurrentThreadAllocatedBytes() == before) {
      compiled = true;
    }
    return compiled;
  }

  private static <A> A[] examples(Arithmetic<A> arithmetic) {
    A[] rows = arithmetic.table(ROWS);
    Arrays.fill(rows, arithmetic.from(new double[FEATURES]));
    return rows;
  }

  private static <A> Runnable dense(Arithmetic<A> arithmetic) {
    DenseColumns<A> columns = arithmetic.denseColumns(FEATURES, 1);
    A[] rows = examples(arithmetic);
    A[] tile = arithmetic.rows(ROWS, WIDTH);
    return () -> columns.dots(rows, tile);
  }

  private static <A> Runnable sparse(Arithmetic<A> arithmetic) {
    SparseColumns<A> columns = arithmetic.sparseColumns(FEATURES, 1);
    int[][] features = {{}, {0}, {0, 1, 2}, IntStream.range(0, FEATURES).toArray(), {0}};
    A[] rows = examples(arithmetic);
    A[] tile = arithmetic.rows(ROWS, WIDTH);
    return () -> columns.dots(features, rows, tile);
  }

  private static <A> Runnable gaussian(Arithmetic<A> arithmetic) {
    A[] tile = arithmetic.rows(2, WIDTH);
    return () -> {
      arithmetic.gaussian(tile[0], 1, tile[1], 1, 1);
      arithmetic.gaussian(tile[0], 1, tile[1], 1, WIDTH);
    };
  }

  private static <A> Runnable differences(Arithmetic<A> arithmetic) {
    A[] rows = examples(arithmetic);
    A[] byFeature = arithmetic.rows(FEATURES, 1);
    A[] tile = arithmetic.rows(ROWS, 1);
    return () -> arithmetic.negatedHalfSquares(rows, byFeature, tile, 1);
  }

  private static <A> Runnable search(Arithmetic<A> arithmetic) {
    A residuals = arithmetic.row(WIDTH);
    A zeros = arithmetic.row(WIDTH);
    PairSearch<A> search = arithmetic.pairSearch();
    return () -> {
      search.stepAndFindRiser(residuals, 1, zeros, zeros, zeros, WIDTH);
      search.stepAndFindRiser(residuals, 1, zeros, zeros, zeros, 1);
      search.findFaller(zeros, zeros, 2, 1, zeros, zeros, 1, 1, WIDTH);
      search.findFaller(zeros, zeros, 0, 1, zeros, zeros, 1, 1, 1);
    };
  }
}
