package org.gramian.data.internal.encode;

import java.io.Serializable;
import org.gramian.data.Scaling;

/**
 * What a scale needs to know of some values that come one at a time. Those of other rows can be
 * added.
 */
public final class Moments implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final double LARGEST = 1e100;

  private final Bounds bounds;

  /** About the values' size, in which their squares do not overflow. */
  private double unit;

  private long count;
  private long missing;
  private long wild;
  private double mean;
  private double squares;
  private double least = Double.POSITIVE_INFINITY;
  private double most = Double.NEGATIVE_INFINITY;
  private boolean bits = true;

  /** Takes what a sample of the values showed. */
  public Moments(Bounds bounds, Scale scale) {
    this.bounds = bounds;
    this.unit = scale.unit();
  }

  /** Takes a value that so many rows have, or NaN if they have none. */
  public void add(double value, long rows) {
    if (Double.isNaN(value)) {
      missing += rows;
    } else if (bounds.isWild(value)) {
      wild += rows;
    } else if (rows > 0) {
      double kept = bounds.apply(value);
      least = Math.min(least, kept);
      most = Math.max(most, kept);
      bits &= kept == 0 || kept == 1;
      if (Math.abs(kept) / unit > LARGEST) {
        measureIn(Math.abs(kept));
      }
      join(rows, kept / unit, 0);
    }
  }

  public Moments add(Moments other) {
    missing += other.missing;
    wild += other.wild;
    least = Math.min(least, other.least);
    most = Math.max(most, other.most);
    bits &= other.bits;
    if (other.count > 0) {
      measureIn(Math.max(unit, other.unit));
      double ratio = other.unit / unit;
      join(other.count, other.mean * ratio, other.squares * ratio * ratio);
    }
    return this;
  }

  private void measureIn(double larger) {
    double ratio = unit / larger;
    mean *= ratio;
    squares *= ratio * ratio;
    unit = larger;
  }

  /** As Chan, Golub and LeVeque (1979) do. */
  private void join(long more, double theirMean, double theirSquares) {
    double shift = theirMean - mean;
    double share = (double) more / (double) (count + more);
    squares += theirSquares + shift * (shift * (double) count * share);
    mean += shift * share;
    count += more;
  }

  /** Returns the scale of the values that are not wild. */
  public Scale scale(Scaling scaling, String column) {
    Scale range =
        Scale.fit(
            scaling == Scaling.NONE ? scaling : Scaling.RANGE,
            count == 0 ? new double[0] : new double[] {least, most},
            0,
            column);
    return scaling == Scaling.STANDARD && squares > 0
        ? new Scale(mean * unit, Math.sqrt(squares / (double) count) * unit)
        : range;
  }

  long rows() {
    return count + missing + wild;
  }

  boolean hasGaps() {
    return missing > 0 && missing < rows();
  }

  public long wild() {
    return wild;
  }

  boolean areBits() {
    return bits;
  }

  public double least() {
    return least;
  }

  public double most() {
    return most;
  }

  Bounds bounds() {
    return bounds.widened(this);
  }
}
