package org.gramian.internal.process;

/** One parameter as the search sees it: its usual value, its bounds, and where else to start it. */
public final class Knob {
  private final double usual;
  private final Law law;
  private final Guess guess;
  final double lower;
  final double upper;

  /** Gives a multiple of the usual value, for a start after the first. */
  @FunctionalInterface
  private interface Guess {
    double of(int start, double share);
  }

  private Knob(double usual, Law law, double lower, double upper, Guess guess) {
    this.usual = usual;
    this.law = law;
    this.lower = lower;
    this.upper = upper;
    this.guess = guess;
  }

  public static Knob weight(double usual) {
    return logarithmic(usual, 1e-8, 1e7, 1, between(0.01, 3));
  }

  /** Takes the variance of the targets. */
  public static Knob noise(double variance) {
    return logarithmic(variance / 10, 1e-7, 100, 1, between(0.01, 3));
  }

  public static Knob length(double usual) {
    return logarithmic(usual, 1e-5, 1e5, 0.5, between(0.01, 4));
  }

  /** A factor on a squared distance, as γ is. */
  public static Knob rate(double usual) {
    return logarithmic(usual, 1e-10, 1e10, 1, between(10_000, 1.0 / 16));
  }

  /** Any other positive number. */
  public static Knob shape(double usual) {
    return logarithmic(usual, 1e-4, 1e4, 1, between(0.3, 2));
  }

  /**
   * Takes the periods to start from, and the span of the rows. A small change shifts the far cycles
   * by much, so its strides are short.
   */
  public static Knob period(double[] candidates, double span) {
    return logarithmic(
        candidates[0],
        1e-4,
        1e4,
        Math.min(0.5, 0.1 * candidates[0] / span),
        (start, share) -> candidates[start % candidates.length] / candidates[0]);
  }

  public static Knob scale(double usual) {
    Law law = new Law.ThroughZero();
    return new Knob(usual, law, -law.position(1e5), law.position(1e5), between(3, 0.3));
  }

  /** The α of a rational quadratic, which becomes a Gaussian as that grows. */
  public static Knob tail(double usual) {
    Law law = new Law.ThroughInfinity();
    return new Knob(usual, law, -law.position(1e-5), law.position(1e-5), between(0.3, 3));
  }

  private static Knob logarithmic(
      double usual, double least, double most, double stride, Guess guess) {
    Law law = new Law.Logarithmic(stride);
    return new Knob(usual, law, law.position(least), law.position(most), guess);
  }

  private static Guess between(double from, double to) {
    return (start, share) -> from * StrictMath.pow(to / from, share);
  }

  public double usual() {
    return usual;
  }

  /** Takes a share from 0 to 1. The lower it is, the narrower a width. */
  double guess(int start, double share) {
    return usual * guess.of(start, share);
  }

  double value(double position) {
    return usual * law.value(position);
  }

  double position(double value) {
    return law.position(value / usual);
  }

  double slope(double position) {
    return usual * law.slope(position);
  }

  boolean sleeps(double position) {
    return law.sleeps(position);
  }
}
