package org.gramian.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** A command's result, both as JSON fields and as text for people. */
final class Summary {
  private static final int LABEL_WIDTH = 28;
  private static final int MOST_NUMBERS_SHOWN = 12;

  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final StringBuilder text = new StringBuilder();

  /** Adds a field, and a line that shows it. */
  Summary add(String key, Object value) {
    return field(key, value).line(key.replace('_', ' '), shown(value));
  }

  /** Adds to the JSON alone. */
  Summary field(String key, Object value) {
    fields.put(key, value);
    return this;
  }

  /** Adds to the text alone. */
  Summary line(String label, String value) {
    text.append(label).append(" ".repeat(Math.max(1, LABEL_WIDTH - label.length())));
    text.append(Text.printable(value)).append('\n');
    return this;
  }

  /** Adds lines to the text, after a blank one. */
  Summary paragraph(String lines) {
    text.append('\n');
    lines.lines().forEach(line -> text.append(Text.printable(line)).append('\n'));
    return this;
  }

  /** Adds a table to the text, with the columns whose positions are given aligned to the right. */
  Summary table(List<List<String>> cells, IntPredicate rightAligned) {
    List<List<String>> rows =
        cells.stream().map(row -> row.stream().map(Text::printable).toList()).toList();
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(widths, c -> rows.stream().mapToInt(row -> row.get(c).length()).max().orElse(0));
    text.append('\n');
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int c = 0; c < widths.length; c++) {
        String padding = " ".repeat(widths[c] - row.get(c).length());
        line.add(rightAligned.test(c) ? padding + row.get(c) : row.get(c) + padding);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return this;
  }

  /** Adds a list of records as a field, and unless it is empty as a table under a caption. */
  Summary list(String key, List<Map<String, Object>> records, String caption, Set<String> hidden) {
    return (records.isEmpty() ? this : paragraph(caption).tableOf(records, hidden))
        .field(key, records);
  }

  /**
   * Adds records to the text as a table, without the hidden columns or those that are all empty.
   */
  Summary tableOf(List<Map<String, Object>> records, Set<String> hidden) {
    if (records.isEmpty()) {
      return this;
    }
    List<String> keys =
        records.get(0).keySet().stream()
            .filter(
                key ->
                    !hidden.contains(key)
                        && records.stream()
                            .anyMatch(record -> !shown(record.getOrDefault(key, "")).isEmpty()))
            .toList();
    List<List<String>> cells =
        new ArrayList<>(List.of(keys.stream().map(key -> key.replace('_', ' ')).toList()));
    records.forEach(
        record ->
            cells.add(keys.stream().map(key -> shown(record.getOrDefault(key, ""))).toList()));
    return table(
        cells,
        column ->
            records.stream()
                .noneMatch(record -> isText(record.getOrDefault(keys.get(column), ""))));
  }

  private static boolean isText(Object value) {
    return (value instanceof String
        || (value instanceof Optional<?> some
            && some.filter(String.class::isInstance).isPresent()));
  }

  static String shown(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.map(Summary::shown).orElse("");
    }
    if (value instanceof OptionalDouble number) {
      return number.isPresent() ? shown(number.getAsDouble()) : "undefined";
    } else if (value instanceof Double number) {
      return Numbers.rounded(number, 6);
    } else if (value instanceof Integer || value instanceof Long) {
      return Numbers.grouped(((Number) value).longValue());
    } else if (value instanceof Boolean yes) {
      return yes ? "yes" : "no";
    }
    if (value instanceof Collection<?> items && items.stream().allMatch(Number.class::isInstance)) {
      String first =
          items.stream()
              .limit(MOST_NUMBERS_SHOWN)
              .map(Summary::shown)
              .collect(Collectors.joining("  "));
      return items.size() > MOST_NUMBERS_SHOWN ? first + "  ... (all in --json)" : first;
    }
    return value instanceof Collection<?> items ? Text.listed(items) : value.toString();
  }

  Map<String, Object> fields() {
    return fields;
  }

  String text() {
    return text.toString();
  }
}
