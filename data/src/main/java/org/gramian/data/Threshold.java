package org.gramian.data;

import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.internal.require.Require;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Numbers;

/** The cut above which the positive one of two classes is predicted. */
public final class Threshold {
  private final String unit;
  private final double value;

  private Threshold(String unit, double value) {
    this.unit = unit;
    this.value = value;
  }

  /** Cuts at a score. */
  public static Threshold score(double score) {
    return new Threshold("score", Require.finite("the threshold", score));
  }

  /** Cuts at a probability, which takes a calibrated model. */
  public static Threshold probability(double p) {
    if (!(p > 0 && p < 1)) {
      throw new InputException(
          "a threshold's p must be between 0 and 1, but is " + Numbers.exact(p) + ".");
    }
    return new Threshold("p", p);
  }

  /**
   * Reads {@code p=0.2} or {@code score=0.5}. A bare number is a score, where it cannot be taken
   * for a probability.
   */
  public static Threshold parse(String text) {
    String[] sides = text.strip().split("\\s*=\\s*", 2);
    if (sides.length == 2 && !sides[0].matches("(?i)p|score")) {
      throw Values.wrong(Remedies.THRESHOLD, text, "p=SHARE or score=NUMBER");
    }
    double number = Values.number(Remedies.THRESHOLD, sides[sides.length - 1]);
    return sides.length == 1
        ? new Threshold("", number)
        : sides[0].equalsIgnoreCase("p") ? probability(number) : score(number);
  }

  /**
   * Returns it as a score, which for a calibrated model is the log-odds.
   *
   * @throws InputException if it does not suit such a model
   */
  public double asScore(boolean calibrated) {
    if (unit.equals("p") && !calibrated) {
      throw new InputException(
          Message.of(
              "this model has no probabilities to cut at. Train with ",
              Remedies.PROBABILITY,
              ", or give a score, as in ",
              spelt("score", 0.5),
              "."));
    }
    if (unit.isEmpty() && calibrated && value > 0 && value < 1) {
      throw new InputException(
          Message.of(
              "on a calibrated model "
                  + Numbers.exact(value)
                  + " may be a probability or a score. Pass ",
              spelt("p", value),
              " or ",
              spelt("score", value),
              "."));
    }
    return unit.equals("p") ? StrictMath.log(value / (1 - value)) : value;
  }

  private static Setting spelt(String unit, double value) {
    return new Setting(
        Remedies.THRESHOLD.name(),
        new Threshold(unit, value).toString(),
        "Threshold."
            + (unit.equals("p") ? "probability" : unit)
            + "("
            + Numbers.exact(value)
            + ")");
  }

  /** Returns it with its unit, as {@link #parse} reads it. */
  @Override
  public String toString() {
    return (unit.isEmpty() ? "score" : unit) + "=" + Numbers.exact(value);
  }
}
