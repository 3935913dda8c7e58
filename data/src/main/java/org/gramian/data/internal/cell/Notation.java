package org.gramian.data.internal.cell;

import java.util.Optional;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * How one column writes its numbers and dates. Where a way is not known, a text counts only if both
 * ways agree on it, or just one can read it.
 */
public record Notation(
    Optional<Boolean> decimalComma, Optional<Boolean> dayFirst, boolean trustsPoints) {
  /** With nothing else to go by, 1.234 is a fraction. */
  public static final Notation PLAIN = new Notation(Optional.empty(), Optional.empty(), true);

  /** One way to read a text, which gives NaN where it cannot. */
  @FunctionalInterface
  public interface Reading {
    double of(String text, boolean way);
  }

  /** Returns the number that a text stands for, or NaN if there is none or it is ambiguous. */
  public double parse(String text) {
    double plain =
        decimalComma.orElse(!trustsPoints) && text.indexOf('.') >= 0
            ? Double.NaN
            : Decimals.parse(text);
    if (!Double.isNaN(plain) || !mayBeNumber(text)) {
      return plain;
    }
    double amount = read(Amounts::parse, text, decimalComma);
    return Double.isNaN(amount) ? read(Dates::parse, text, dayFirst) : amount;
  }

  public static boolean mayBeNumber(String text) {
    return text.length() < 400 && text.chars().anyMatch(Character::isDigit);
  }

  private static double read(Reading reading, String text, Optional<Boolean> way) {
    if (way.isPresent()) {
      return reading.of(text, way.get());
    }
    double one = reading.of(text, true);
    double other = reading.of(text, false);
    return Double.isNaN(one) ? other : Double.isNaN(other) || one == other ? one : Double.NaN;
  }

  /** Says why a text that {@link #parse} does not take could be read in two ways, if it could. */
  public Optional<String> ambiguity(String text) {
    if (isTwofold(Amounts::parse, text) && decimalComma.isEmpty()) {
      return Optional.of(
          Text.quoted(text)
              + " may be "
              + Numbers.exact(Amounts.parse(text, false))
              + " or "
              + Numbers.exact(Amounts.parse(text, true))
              + ". Pass --decimal point or --decimal comma.");
    }
    return isTwofold(Dates::parse, text) && dayFirst.isEmpty()
        ? Optional.of(
            Text.quoted(text)
                + " may have the day or the month first. Pass --dates dmy or --dates mdy.")
        : Optional.empty();
  }

  private static boolean isTwofold(Reading reading, String text) {
    return mayBeNumber(text) && Math.abs(reading.of(text, true) - reading.of(text, false)) > 0;
  }

  /** Says whether any notation would read the text. */
  public static boolean isNumberSomehow(String text) {
    return isDate(text)
        || (mayBeNumber(text)
            && !(Double.isNaN(Amounts.parse(text, true))
                && Double.isNaN(Amounts.parse(text, false))));
  }

  public static boolean isDate(String text) {
    return mayBeNumber(text)
        && !(Double.isNaN(Dates.parse(text, true)) && Double.isNaN(Dates.parse(text, false)));
  }
}
