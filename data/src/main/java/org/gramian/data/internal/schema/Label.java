package org.gramian.data.internal.table;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.gramian.data.internal.io.Decimals;
import org.jspecify.annotations.Nullable;

/**
 * The name of a class or a category. Numbers are the same label when their values are equal, and
 * sort by value ahead of all other names.
 */
public final class Label implements Comparable<Label> {
  private static final int LONGEST_PLAIN_NUMBER = 40;
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,18})(\\.0+)?");

  private final String text;
  private final @Nullable BigDecimal number;

  private Label(String text, @Nullable BigDecimal number) {
    this.text = text;
    this.number = number;
  }

  public static Label of(String text) {
    if (text.length() > LONGEST_PLAIN_NUMBER || !Double.isFinite(Decimals.parse(text))) {
      return new Label(text, null);
    }
    try {
      BigDecimal number = new BigDecimal(text).stripTrailingZeros();
      // A short exponent form can stand for thousands of digits.
      boolean plain =
          number.precision() + Math.abs((long) number.scale()) < LONGEST_PLAIN_NUMBER - 3;
      return new Label(plain ? number.toPlainString() : number.toString(), number);
    } catch (NumberFormatException | ArithmeticException exponentOutOfRange) {
      return new Label(text, null);
    }
  }

  /**
   * Returns a category. Codes such as 007 and 1E5 stay as they are, and only a whole number that
   * was written as a decimal, 2.0 for 2, is the same as another text.
   */
  public static Label category(String text) {
    return WHOLE_NUMBER.matcher(text).matches() ? of(text) : new Label(text, null);
  }

  @Override
  public int compareTo(Label other) {
    if (number != null && other.number != null) {
      return number.compareTo(other.number);
    }
    return number != null ? -1 : other.number != null ? 1 : text.compareTo(other.text);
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
