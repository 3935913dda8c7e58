package org.gramian.data.internal.schema;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** Counts how the labels of a column are spelt, and settles which spellings are one label. */
public final class Spellings {
  private final Map<Label, Integer> counts = new HashMap<>();

  /** Takes how a row's cell is spelt, and which spellings count. */
  public Spellings(
      List<Row> rows,
      ColumnRef column,
      Function<Row, String> spelling,
      Predicate<String> counted,
      Function<String, Label> label) {
    this(new EqualCells(rows, column.position()).count(spelling), counted, label);
  }

  /** Takes the rows of each spelling. */
  public Spellings(
      Map<String, Integer> spelt, Predicate<String> counted, Function<String, Label> label) {
    spelt.forEach(
        (text, count) -> {
          if (counted.test(text)) {
            counts.merge(label.apply(text), count, Integer::sum);
          }
        });
  }

  /** Takes the cells as they are spelt. */
  public Spellings(
      List<Row> rows, ColumnRef column, Predicate<String> counted, Function<String, Label> label) {
    this(rows, column, row -> row.text(column.position()), counted, label);
  }

  /** Returns each spelling as a label of its own. */
  public Labels apart() {
    return new Labels(counts.keySet().stream().sorted().toList());
  }

  /** Returns the sets of spellings that are alike, each with its commonest first. */
  Collection<List<Label>> groups() {
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<Label, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .collect(
            Collectors.groupingBy(
                label -> label.isShortCode() ? label.toString() : label.essence(),
                TreeMap::new,
                Collectors.toList()))
        .values();
  }

  /** Returns spellings of one number that may well be different classes, such as 1.1 and 1.10. */
  Optional<List<Label>> clash() {
    return groups().stream()
        .filter(
            group ->
                group.size() > 1
                    && group.get(0).isNumber()
                    && !group.stream().allMatch(Label::isOrdinaryWhole))
        .findFirst()
        .map(group -> group.stream().sorted().toList());
  }

  /**
   * Returns a label for each set of spellings: the commonest, or the shortest of a whole number.
   */
  public Labels merged() {
    // Beside 1.1 and 1.10, 1.0 is a version and no careless 1.
    boolean allWhole =
        counts.keySet().stream().allMatch(label -> !label.isNumber() || label.isOrdinaryWhole());
    return new Labels(
        groups().stream()
            .map(group -> allWhole || group.size() > 1 ? group.get(0).shortest() : group.get(0))
            .sorted()
            .toList());
  }

  /** Warns of the first categories that differ only in a final stop. */
  void warnOfStops(String column, Remarks remarks) {
    counts.keySet().stream()
        .filter(label -> counts.containsKey(Label.category(label + ".")))
        .min(Comparator.naturalOrder())
        .ifPresent(
            label ->
                remarks.note(
                    "Warning: in column "
                        + Text.quoted(column)
                        + ", "
                        + Text.listed(List.of(label, label + "."))
                        + " count as different categories. Spell them alike."));
  }

  /** Notes the first words that are spelt in several ways. */
  public void noteCases(String column, String kind, Remarks remarks) {
    groups().stream()
        .filter(group -> group.size() > 1 && !group.get(0).isNumber())
        .findFirst()
        .ifPresent(
            group ->
                remarks.note(
                    "In column "
                        + Text.quoted(column)
                        + ", "
                        + Text.listed(group)
                        + " are one "
                        + kind
                        + ". To keep them apart, pass ",
                    Remedies.type(column, ColumnType.CATEGORY),
                    "."));
  }
}
