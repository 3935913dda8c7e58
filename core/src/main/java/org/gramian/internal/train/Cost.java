package org.gramian.internal.train;

import java.util.OptionalDouble;
import org.gramian.InputException;
import org.gramian.internal.text.Numbers;

/**
 * What errors cost a support vector machine.
 *
 * @param nu if present, takes the place of C in classification and of ε in regression
 */
public record Cost(double c, OptionalDouble nu) {
  public static Cost of(double c) {
    return new Cost(c, OptionalDouble.empty());
  }

  /** Refuses a ν that asks for more support vectors than a class has rows. */
  public void checkFeasible(Classes<?> classes) {
    if (nu.isPresent() && nu.getAsDouble() > classes.largestNu()) {
      throw new InputException(
          "nu is "
              + Numbers.exact(nu.getAsDouble())
              + ", but classes of these sizes allow at most "
              + Numbers.rounded(Math.floor(1e6 * classes.largestNu()) / 1e6, 6)
              + ", twice the smaller one's share of a pair. Lower nu, or balance the classes.");
    }
  }
}
