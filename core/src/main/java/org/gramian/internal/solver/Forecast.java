package org.gramian.internal.solver;

/**
 * Estimates the share of a descent's time that has passed. The gap alone cannot tell: it stays wide
 * for as long as support vectors are being found, and closes only afterwards. That last part is
 * long if many of them are free.
 */
final class Forecast {
  /** Counting violators takes as long as a small round. */
  private static final long INTERVAL_NANOS = 50_000_000;

  /** The time to reach a stage grows with this power of its rows. */
  private static final double STAGE_POWER = 1.5;

  /** The share of the time up to the end of the last stage, or until the support is found. */
  private static final double FINDING = 0.83;

  /** What that loses if all support vectors are free. */
  private static final double IF_ALL_FREE = 0.55;

  /** The share that the audit takes, with any descent after it. */
  private static final double AUDIT = 0.12;

  private final Variables variables;
  private final ActiveSet active;
  private final boolean staged;
  private final long start = System.nanoTime();
  private long lastLook = start;
  private double share;
  private long stageStart;
  private double fraction;

  Forecast(Variables variables, ActiveSet active) {
    this.variables = variables;
    this.active = active;
    this.staged = active.isSample();
  }

  /** Takes how far the gap has closed, on a scale of logarithms. */
  double fraction(Extremes extremes, double closed) {
    long now = System.nanoTime();
    if (active.shareJoined() != share) {
      share = active.shareJoined();
      stageStart = now;
    }
    if (now - lastLook >= INTERVAL_NANOS) {
      lastLook = now;
      double support = variables.support();
      double coming = staged ? 0 : variables.count(i -> isComing(i, extremes), active.members());
      double finding =
          FINDING
              - IF_ALL_FREE
                  * variables.count(variables::isFree, active.members())
                  / Math.max(1, support + coming);
      fraction =
          active.isSample()
              ? finding * inStage(now)
              : support
                  / Math.max(1, support + coming)
                  * (finding + (1 - AUDIT - finding) * closed);
    }
    return fraction;
  }

  /** Within a stage it goes by the clock, at the pace of the stages before. */
  private double inStage(long now) {
    double atEnd = Math.pow(share, STAGE_POWER);
    return Math.min(
        atEnd,
        atEnd
            / Math.pow(ActiveSet.GROWTH, STAGE_POWER)
            * (double) (now - start)
            / (double) Math.max(1, stageStart - start));
  }

  private boolean isComing(int i, Extremes extremes) {
    double level = extremes.middle(variables.problem.side(i));
    return variables.beta[i] == 0
        && (variables.riseRate(i) > level || variables.fallRate(i) < level);
  }
}
