package org.gramian.internal.arithmetic;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * A loop that has a SIMD form, and whether that is compiled yet.
 *
 * <p>Until then it allocates an object for every vector and runs a thousand times slower. So the
 * plain form does the work, and once there has been enough of that, a spare thread calls the SIMD
 * form on a few numbers until it stops allocating. The state is static because that of the JIT
 * compiler is.
 */
final class Handover {
  static final Handover DENSE_FLOATS = new Handover(simd -> dense(simd.floats()));
  static final Handover SPARSE_FLOATS = new Handover(simd -> sparse(simd.floats()));
  static final Handover GAUSSIAN_FLOATS = new Handover(simd -> gaussian(simd.floats()));
  static final Handover DIFFERENCES = new Handover(simd -> differences(simd.floats()));
  static final Handover ROWS_OF_FLOATS = new Handover(simd -> dots(simd.floats()));
  static final Handover SEARCH = new Handover(simd -> search(simd.floats()));
  static final Handover DENSE_DOUBLES = new Handover(simd -> dense(simd.doubles()));
  static final Handover SPARSE_DOUBLES = new Handover(simd -> sparse(simd.doubles()));
  static final Handover GAUSSIAN_DOUBLES = new Handover(simd -> gaussian(simd.doubles()));
  static final Handover ROWS_OF_DOUBLES = new Handover(simd -> rows(simd.doubles()));

  static final List<Handover> OF_A_FIT =
      List.of(DENSE_FLOATS, SPARSE_FLOATS, GAUSSIAN_FLOATS, SEARCH);
  static final List<Handover> OF_AN_AUDIT = List.of(DENSE_DOUBLES, GAUSSIAN_DOUBLES);
  static final List<Handover> OF_A_PROCESS =
      List.of(DENSE_DOUBLES, ROWS_OF_DOUBLES, GAUSSIAN_DOUBLES);
  static final List<Handover> OF_PASSES =
      List.of(DENSE_DOUBLES, ROWS_OF_DOUBLES, DENSE_FLOATS, GAUSSIAN_FLOATS, ROWS_OF_FLOATS);
  static final List<Handover> ALL =
      List.of(
          DENSE_FLOATS,
          SPARSE_FLOATS,
          GAUSSIAN_FLOATS,
          SEARCH,
          DIFFERENCES,
          ROWS_OF_FLOATS,
          DENSE_DOUBLES,
          SPARSE_DOUBLES,
          GAUSSIAN_DOUBLES,
          ROWS_OF_DOUBLES);

  /** A job of fewer multiply-adds is over before the Vector API has won back its loading. */
  private static final long WORTH_LOADING = 600_000_000L;

  /** The same for one more loop, once it is loaded. */
  private static final long WORTH_COMPILING = 50_000_000L;

  private static final long MOST_NANOS = 20_000_000_000L;
  private static final long PAUSE_NANOS = 1_000_000;

  /** The calls of a round grow slowly, for a JVM that compiles only after thousands of them. */
  private static final int ROUNDS_PER_FURTHER_CALL = 8;

  // Cold turns are dear, and a long loop would be compiled twice: for its call, and within it.
  private static final int WIDTH = Arithmetic.PADDING;
  private static final int FEATURES = 3;

  private static volatile boolean loaded;

  /** Some rows for the tile loop, and one for the loop that takes the rest. */
  private static final int ROWS = 5;

  /**
   * Each also meets its loop's edge cases, since a branch that was never seen undoes a compilation.
   */
  private final Function<Backend, Runnable> exercise;

  private final AtomicLong work = new AtomicLong();
  private final AtomicBoolean requested = new AtomicBoolean();
  private volatile boolean compiled;
  private volatile boolean hopeless;

  private Handover(Function<Backend, Runnable> exercise) {
    this.exercise = exercise;
  }

  /** Says whether to use the SIMD form for this many multiply-adds. It never waits. */
  boolean takesOver(long multiplyAdds) {
    if (!requested.get()
        && work.addAndGet(multiplyAdds) >= (loaded ? WORTH_COMPILING : WORTH_LOADING)) {
      request(List.of(this));
    }
    return compiled;
  }

  static boolean isLoaded() {
    return loaded;
  }

  /** Starts to compile those of the loops that nobody has asked for yet. */
  static void request(List<Handover> loops) {
    List<Handover> fresh = new ArrayList<>();
    for (Handover loop : loops) {
      if (!loop.requested.get() && !loop.requested.getAndSet(true)) {
        fresh.add(loop);
      }
    }
    if (!fresh.isEmpty()) {
      Thread thread = new Thread(() -> compile(fresh), "gramian-warm-up");
      thread.setDaemon(true);
      // If it fails, as for lack of memory, the plain loops go on.
      thread.setUncaughtExceptionHandler((self, failure) -> {});
      thread.start();
    }
  }

  /**
   * Waits for the loops, and says whether all are compiled. One that takes too long is left to the
   * plain form for good.
   */
  static boolean compile(List<Handover> loops) {
    if (Backend.simd().isEmpty()
        || !(ManagementFactory.getThreadMXBean() instanceof ThreadMXBean meter)) {
      return false;
    }
    Map<Handover, Runnable> cold = new LinkedHashMap<>();
    loops.stream()
        .filter(loop -> !loop.hopeless)
        .forEach(loop -> cold.put(loop, loop.exercise.apply(Backend.simd().orElseThrow())));
    long start = System.nanoTime();
    loaded = true;
    for (int round = 0; !cold.isEmpty() && System.nanoTime() - start < MOST_NANOS; round++) {
      int calls = 2 + round / ROUNDS_PER_FURTHER_CALL;
      cold.entrySet().removeIf(loop -> loop.getKey().passes(loop.getValue(), calls, meter));
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    cold.keySet().forEach(loop -> loop.hopeless = true);
    return loops.stream().allMatch(loop -> loop.compiled);
  }

  private boolean passes(Runnable turn, int calls, ThreadMXBean meter) {
    long before = meter.getCurrentThreadAllocatedBytes();
    for (int call = 0; call < calls; call++) {
      turn.run();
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
    int[][] features = {{}, {0}, {0, 1, 2}, {1, 2}};
    A[] rows = Arrays.copyOf(examples(arithmetic), features.length);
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

  private static Runnable rows(Arithmetic<double[]> arithmetic) {
    double[][] tile = arithmetic.rows(3, WIDTH);
    return () -> {
      arithmetic.addMultiple(1, tile[0], tile[1], 1);
      arithmetic.addMultiple(1, tile[0], tile[1], WIDTH);
      arithmetic.addToLanes(tile[0], tile[1], tile[2], 1);
      arithmetic.addToLanes(tile[0], tile[1], tile[2], WIDTH);
    };
  }

  private static Runnable dots(Arithmetic<float[]> arithmetic) {
    float[][] tile = arithmetic.rows(3, 2 * WIDTH);
    return () -> {
      arithmetic.addToLanes(tile[0], tile[1], tile[2], 1);
      arithmetic.addToLanes(tile[0], tile[1], tile[2], 2 * WIDTH);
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
