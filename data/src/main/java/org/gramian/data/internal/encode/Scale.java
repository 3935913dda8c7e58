package org.gramian.data.internal.encode;

import java.io.Serializable;
import java.util.Arrays;
import org.gramian.InputException;
import org.gramian.data.Scaling;
import org.gramian.internal.text.Text;

/** The map from x to (x - shift) / unit. */
public record Scale(double shift, double unit) implements Serializable {
  public static final Scale NONE = new Scale(0, 1);

  /**
   * Fits a scale to some values. Constant ones are shifted only.
   *
   * @param zeros the number of further values that are zero and not in the array
   */
  public static Scale fit(Scaling scaling, double[] values, int zeros, String column) {
    if (scaling == Scaling.NONE || values.length == 0) {
      return NONE;
    }
    double least = zeros > 0 ? 0 : values[0];
    double most = least;
    for (double value : values) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    double range = most - least;
    if (!Double.isFinite(range)) {
      throw new InputException(
          "the values of column "
              + Text.quoted(column)
              + " span more than a double can hold. Correct the extreme ones.");
    }
    if (range < Double.MIN_NORMAL) {
      return new Scale(least, 1);
    }
    Scale toRange = new Scale(least, range);
    return scaling == Scaling.RANGE ? toRange : toRange.standardised(values, zeros);
  }

  /** Takes the moments between 0 and 1, where they can neither overflow nor cancel. */
  private Scale standardised(double[] values, int zeros) {
    double count = (double) values.length + zeros;
    double zero = zeros > 0 ? apply(0) : 0;
    double mean = (Arrays.stream(values).map(this::apply).sum() + zeros * zero) / count;
    double squares =
        Arrays.stream(values).map(value -> apply(value) - mean).map(d -> d * d).sum()
            + zeros * (zero - mean) * (zero - mean);
    return new Scale(invert(mean), unit * Math.sqrt(squares / count));
  }

  public double apply(double value) {
    return (value - shift) / unit;
  }

  public double invert(double scaled) {
    return scaled * unit + shift;
  }
}
