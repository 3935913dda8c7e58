package org.gramian.internal.train;

import org.gramian.internal.gram.Gram;
import org.gramian.internal.run.Run;
import org.gramian.internal.text.Numbers;

/** Says early on that an exact fit will take very long. */
public final class Forecast {
  /**
   * In vectorised multiply-adds: what a solver spends on an entry, and what a core does in an hour.
   */
  private static final double ENTRY_OVERHEAD = 30;

  private static final double AN_HOUR = 3600 * 1.5e10;

  private Forecast() {}

  /** Takes the number of kernel values that the fit is likely to compute. */
  public static void warnOfHours(Gram<?> gram, double entries, boolean canApproximate, Run run) {
    if (entries * (gram.traits().cost() + ENTRY_OVERHEAD) > AN_HOUR * run.workers().threads()
        && Double.isInfinite(run.secondsInAll())) {
      run.listener()
          .note(
              "Warning: an exact fit of "
                  + Numbers.grouped(gram.size())
                  + " rows may take hours. "
                  + (canApproximate
                      ? "With --approximate 1000, the time grows only in step with the rows."
                      : "Try some of the rows first, or set a --time-limit."));
    }
  }
}
