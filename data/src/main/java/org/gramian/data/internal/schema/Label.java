package org.gramian.data.internal.schema;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gramian.data.internal.io.Decimals;
import org.jspecify.annotations.Nullable;

/** The name of a class or a category. Numbers sort by value, ahead of all other names. */
public final class Label implements Comparable<Label> {
  private static final int LONGEST_PLAIN_NUMBER = 40;
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[-+]?(0|[1-9]\\d{0,18})(\\.0+)?");

  private static final Pattern LOOSE = Pattern.compile("(?<= ) +|(?<=\\p{L})\\.$");

  private final String text;
  private final @Nullable BigDecimal number;

  private final boolean category;

  private Label(String text, @Nullable BigDecimal number) {
    this(text, number, false);
  }

  private Label(String text, @Nullable BigDecimal number, boolean category) {
    this.category = category;
    this.text = text;
    this.number = number;
  }

  /** Returns the class that is spelt so. */
  public static Label of(String text) {
    if (text.length() > LONGEST_PLAIN_NUMBER || !Double.isFinite(Decimals.parse(text))) {
      return new Label(text, null);
    }
    try {
      return new Label(text, new BigDecimal(text).stripTrailingZeros());
    } catch (NumberFormatException | ArithmeticException exponentOutOfRange) {
      return new Label(text, null);
    }
  }

  /**
   * Returns a category. Codes such as 007 and 1E5 stay as they are, and only a whole number that
   * was written as a decimal, 2.0 for 2, is the same as another text.
   */
  public static Label category(String text) {
    Label label = of(text);
    return label.isOrdinaryWhole() && !text.startsWith("+")
        ? label.shortest()
        : new Label(text, null, true);
  }

  /** Returns a number in its usual spelling, and any other label as it is. */
  public Label shortest() {
    if (number == null) {
      return this;
    }
    // A short exponent form can stand for thousands of digits.
    boolean plain = number.precision() + Math.abs((long) number.scale()) < LONGEST_PLAIN_NUMBER - 3;
    return new Label(plain ? number.toPlainString() : number.toString(), number);
  }

  /** Says whether it is a whole number as programs write them: 1, +1 or 1.0, but not 01 or 1e0. */
  boolean isOrdinaryWhole() {
    return number != null && WHOLE_NUMBER.matcher(text).matches();
  }

  /** Says whether it is a category such as the genotype Aa, whose case is likely to matter. */
  boolean isShortCode() {
    return category && text.length() <= 2;
  }

  boolean isNumber() {
    return number != null;
  }

  /**
   * Returns what is left without a number's spelling, a word's case, or a class's spacing and final
   * stop.
   */
  public String essence() {
    if (number != null) {
      return shortest().text;
    }
    if (category) {
      return text.toLowerCase(Locale.ROOT);
    }
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return LOOSE.matcher(folded).replaceAll("");
  }

  @Override
  public int compareTo(Label other) {
    int byValue =
        number != null && other.number != null
            ? number.compareTo(other.number)
            : Boolean.compare(number == null, other.number == null);
    return byValue != 0 ? byValue : text.compareTo(other.text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Label label && text.equals(label.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
