package org.gramian.data;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.OptionalInt;
import org.gramian.InputException;
import org.gramian.internal.text.Require;
import org.gramian.internal.text.Text;

/** How a text file is written. Whatever is not set is found from the file. It is immutable. */
public final class Dialect {
  private final Optional<Charset> encoding;
  private final Optional<Character> separator;
  private final Optional<Boolean> decimalComma;
  private final Optional<Boolean> dayFirst;
  private final OptionalInt skippedLines;

  private Dialect(
      Optional<Charset> encoding,
      Optional<Character> separator,
      Optional<Boolean> decimalComma,
      Optional<Boolean> dayFirst,
      OptionalInt skippedLines) {
    this.encoding = encoding;
    this.separator = separator;
    this.decimalComma = decimalComma;
    this.dayFirst = dayFirst;
    this.skippedLines = skippedLines;
  }

  public static Dialect detected() {
    return new Dialect(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        OptionalInt.empty());
  }

  /** Sets the encoding of a file that has no byte-order mark. */
  public Dialect encoding(Charset charset) {
    return new Dialect(Optional.of(charset), separator, decimalComma, dayFirst, skippedLines);
  }

  public Optional<Charset> encoding() {
    return encoding;
  }

  /** Sets what separates a table's fields. A space stands for any run of spaces and tabs. */
  public Dialect separator(char between) {
    if (between == '"' || between == '\n' || between == '\r') {
      throw new InputException(
          Text.quoted(between) + " cannot separate fields. Choose another character.");
    }
    return new Dialect(encoding, Optional.of(between), decimalComma, dayFirst, skippedLines);
  }

  public Optional<Character> separator() {
    return separator;
  }

  /** Says whether a table writes 1.234,5 rather than 1,234.5. */
  public Dialect decimalComma(boolean comma) {
    return new Dialect(encoding, separator, Optional.of(comma), dayFirst, skippedLines);
  }

  public Optional<Boolean> decimalComma() {
    return decimalComma;
  }

  /** Says whether 01/02/2024 is in February rather than in January. */
  public Dialect dayFirst(boolean first) {
    return new Dialect(encoding, separator, decimalComma, Optional.of(first), skippedLines);
  }

  public Optional<Boolean> dayFirst() {
    return dayFirst;
  }

  /** Sets the number of lines above a table. */
  public Dialect skippedLines(int lines) {
    Require.notNegative("the number of lines to skip", lines);
    return new Dialect(encoding, separator, decimalComma, dayFirst, OptionalInt.of(lines));
  }

  public OptionalInt skippedLines() {
    return skippedLines;
  }
}
