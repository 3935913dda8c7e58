package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.table.Names;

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

  /**
   * Returns the columns that it names, or if there are none, those that it does but for case and
   * spacing.
   */
  List<String> among(List<String> columns) {
    if (!isPattern() && columns.contains(text)) {
      return List.of(text);
    }
    List<String> exact = columns.stream().filter(matcher(text)).toList();
    Predicate<String> loose = matcher(Names.folded(text));
    return exact.isEmpty()
        ? columns.stream().filter(column -> loose.test(Names.folded(column))).toList()
        : exact;
  }

  private boolean isPattern() {
    return !quoted && text.contains("*");
  }

  private Predicate<String> matcher(String wanted) {
    if (!isPattern()) {
      return wanted::equals;
    }
    Stream<String> pieces = Arrays.stream(wanted.split("\\*+", -1)).map(Pattern::quote);
    return Pattern.compile(pieces.collect(Collectors.joining(".*")), Pattern.DOTALL)
        .asMatchPredicate();
  }

  @Override
  public String toString() {
    return quoted ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"' : text;
  }
}
