package org.gramian.data.internal.read;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.OptionalInt;
import org.gramian.InputException;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Text;

/** How a text file is written. Whatever is not set is found from the file. */
public record Dialect(
    Optional<Charset> encoding,
    Optional<Character> separator,
    Optional<Boolean> decimalComma,
    Optional<Boolean> dayFirst,
    OptionalInt skippedLines) {

  public static Dialect detected() {
    return new Dialect(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        OptionalInt.empty());
  }

  public Dialect encoding(Charset charset) {
    return new Dialect(Optional.of(charset), separator, decimalComma, dayFirst, skippedLines);
  }

  public Dialect separator(char between) {
    if (between == '"' || between == '\n' || between == '\r') {
      throw new InputException(
          Text.quoted(between) + " cannot separate fields. Choose another character.");
    }
    return new Dialect(encoding, Optional.of(between), decimalComma, dayFirst, skippedLines);
  }

  public Dialect decimalComma(boolean comma) {
    return new Dialect(encoding, separator, Optional.of(comma), dayFirst, skippedLines);
  }

  public Dialect dayFirst(boolean first) {
    return new Dialect(encoding, separator, decimalComma, Optional.of(first), skippedLines);
  }

  public Dialect skippedLines(int lines) {
    Require.notNegative("the number of lines to skip", lines);
    return new Dialect(encoding, separator, decimalComma, dayFirst, OptionalInt.of(lines));
  }
}
