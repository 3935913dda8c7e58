package org.gramian.internal.arithmetic;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the back end. The system property {@code gramian.backend}, {@code plain} or {@code simd},
 * settles the choice for jobs of every size.
 */
public final class Backends {
  /** Plain Java gets through about this many multiply-adds in the time that the warm-up takes. */
  private static final long WORTH_WARMING = 1_000_000_000L;

  private static final String CHOICE = System.getProperty("gramian.backend", "");

  // These are static because the state of the JIT compiler is.
  private static final AtomicLong work = new AtomicLong(CHOICE.equals("simd") ? WORTH_WARMING : 0);
  private static volatile @Nullable Backend warm;

  private Backends() {}

  /** Returns the back end that large jobs run on. */
  public static Backend preferred() {
    return CHOICE.equals("plain") ? Backend.PLAIN : Backend.simd().orElse(Backend.PLAIN);
  }

  /** Returns the back end that will be first to finish about this many multiply-adds. */
  public static Backend forWork(double multiplyAdds) {
    Backend ready = warm;
    if (ready != null) {
      return ready;
    }
    long soFar = work.addAndGet((long) Math.min(multiplyAdds, WORTH_WARMING));
    return soFar >= WORTH_WARMING ? warmUp() : Backend.PLAIN;
  }

  /** Makes the preferred back end ready, which a spare thread can do while data is being read. */
  public static synchronized Backend warmUp() {
    Backend ready = warm;
    if (ready == null) {
      ready = preferred();
      if (!ready.equals(Backend.PLAIN)) {
        WarmUp.run(ready);
      }
      warm = ready;
    }
    return ready;
  }
}
