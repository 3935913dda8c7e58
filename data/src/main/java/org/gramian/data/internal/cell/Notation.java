package org.gramian.data.internal.cell;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.gramian.Message;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.setting.Remedies;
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

  private static final Set<String> INFINITIES = Set.of("inf", "infinity", "\u221e");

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
    if (!Double.isNaN(plain)) {
      return plain;
    }
    if (!mayBeNumber(text)) {
      return isInfinity(text) ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    double amount = read(Amounts::parse, text, decimalComma);
    return Double.isNaN(amount) ? read(Dates::parse, text, dayFirst) : amount;
  }

  /** Returns the decimal mark that can be nothing else, if there is one. */
  public Optional<Character> certainMark() {
    return decimalComma
        .map(comma -> comma ? ',' : '.')
        .or(() -> Optional.of('.').filter(point -> trustsPoints));
  }

  public static boolean isInfinity(String text) {
    return text.length() <= "+infinity".length()
        && INFINITIES.contains(
            text.toLowerCase(Locale.ROOT)
                .substring(text.startsWith("-") || text.startsWith("+") ? 1 : 0));
  }

  /** Spares the patterns for most names and codes. Only a date starts with letters: its month's. */
  public static boolean mayBeNumber(String text) {
    if (text.isEmpty()
        || text.length() >= 400
        || (Character.isLetter(text.charAt(0)) && text.indexOf(' ') < 0)) {
      return false;
    }
    return text.chars().anyMatch(Character::isDigit);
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
  public Optional<Message> ambiguity(String text) {
    if (isTwofold(Amounts::parse, text) && decimalComma.isEmpty()) {
      return Optional.of(
          Message.of(
              Text.quoted(text)
                  + " may be "
                  + Numbers.exact(Amounts.parse(text, false))
                  + " or "
                  + Numbers.exact(Amounts.parse(text, true))
                  + ". Pass ",
              Remedies.decimal(false),
              " or ",
              Remedies.decimal(true),
              "."));
    }
    return isTwofold(Dates::parse, text) && dayFirst.isEmpty()
        ? Optional.of(
            Message.of(
                Text.quoted(text) + " may have the day or the month first. Pass ",
                Remedies.dates(true),
                " or ",
                Remedies.dates(false),
                "."))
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
