package org.gramian.internal.arithmetic;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the back end. The system property {@code gramian.backend}, {@code plain} or {@code simd},
 * settles the choice for jobs of every size.
 */
public final class Backends {
  /** Plain Java gets through about this many multiply-adds in the time that a warm-up takes. */
  private static final long WORTH_WARMING = 1_000_000_000L;

  private static final String CHOICE = System.getProperty("gramian.backend", "");

  // These are static because the state of the JIT compiler is.
  private static final Precision FLOATS = new Precision(true);
  private static final Precision DOUBLES = new Precision(false);

  private Backends() {}

  /** Returns the back end that large jobs run on. */
  private static Backend preferred() {
    return CHOICE.equals("plain") ? Backend.PLAIN : Backend.simd().orElse(Backend.PLAIN);
  }

  /** Returns its name, without loading it. */
  public static String preferredName() {
    return !CHOICE.equals("plain") && Backend.hasSimd() ? "simd" : Backend.PLAIN.name();
  }

  /** Returns the back end that will be first to finish about this many multiply-adds in float. */
  public static Backend forFloats(double multiplyAdds) {
    return FLOATS.forWork(multiplyAdds);
  }

  /** Returns the same for double, which many fits need too little of to repay a warm-up. */
  public static Backend forDoubles(double multiplyAdds) {
    return DOUBLES.forWork(multiplyAdds);
  }

  /** Makes the float loops ready, which a spare thread can do while data is being read. */
  public static Backend warmUp() {
    return FLOATS.warmUp();
  }

  private static final class Precision {
    private final boolean floats;
    private final AtomicLong work = new AtomicLong(CHOICE.equals("simd") ? WORTH_WARMING : 0);
    private volatile @Nullable Backend warm;

    Precision(boolean floats) {
      this.floats = floats;
    }

    Backend forWork(double multiplyAdds) {
      Backend ready = warm;
      if (ready != null) {
        return ready;
      }
      return work.addAndGet((long) Math.min(multiplyAdds, WORTH_WARMING)) >= WORTH_WARMING
          ? warmUp()
          : Backend.PLAIN;
    }

    synchronized Backend warmUp() {
      Backend ready = warm;
      if (ready == null) {
        ready = preferred();
        if (!ready.name().equals(Backend.PLAIN.name())) {
          WarmUp.run(ready, floats);
        }
        warm = ready;
      }
      return ready;
    }
  }
}
