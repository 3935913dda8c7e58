package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A column's name in brackets. Outside quotes, a star stands for any run of characters.
 *
 * @param position where it stands in the kernel's text
 */
record ColumnPattern(String text, boolean quoted, int position) {
  static ColumnPattern exactly(String column) {
    return new ColumnPattern(
        column, column.contains("*") || !Parser.BARE_COLUMN.matcher(column).matches(), 0);
  }

  Predicate<String> matcher() {
    if (quoted) {
      return text::equals;
    }
    Stream<String> pieces = Arrays.stream(text.split("\\*+", -1)).map(Pattern::quote);
    return Pattern.compile(pieces.collect(Collectors.joining(".*")), Pattern.DOTALL)
        .asMatchPredicate();
  }

  @Override
  public String toString() {
    return quoted ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : text;
  }
}
