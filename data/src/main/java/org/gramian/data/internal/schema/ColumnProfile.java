package org.gramian.data.internal.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.data.ColumnSummary;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** The one implementation of {@link ColumnSummary}. */
public record ColumnProfile(
    String name, Role role, ColumnType type, int missing, int distinct, String sketch)
    implements ColumnSummary {
  private static final int MOST_SHOWN = 5;

  public static ColumnProfile of(Schema schema, int position) {
    String name = schema.header().names().get(position);
    ColumnType type = schema.type(name);
    Role role = schema.role(name);
    List<Row> rows = schema.rows();
    if (type == ColumnType.VECTOR) {
      List<Vector> vectors = rows.stream().map(row -> row.vector(position, name)).toList();
      double entries = vectors.stream().mapToInt(Vector::entries).average().orElse(0);
      String sketch = Numbers.rounded(entries, 3) + " stored values a row";
      return new ColumnProfile(name, role, type, 0, new FeatureNumbers(vectors).count(), sketch);
    }
    if (schema.header().holdsGraphs(name)) {
      List<Graph> graphs = rows.stream().map(row -> row.graph(position)).toList();
      String sketch =
          range(graphs.stream().mapToDouble(Graph::nodes).toArray())
              + " nodes, "
              + range(graphs.stream().mapToDouble(Graph::edges).toArray())
              + " edges";
      return new ColumnProfile(name, role, type, 0, Set.copyOf(graphs).size(), sketch);
    }
    List<Row> present =
        rows.stream()
            .filter(
                row ->
                    !(type == ColumnType.NUMBER
                        ? Cells.isMissingNumber(row.text(position))
                        : Cells.isMissing(row.text(position))))
            .toList();
    if (type != ColumnType.NUMBER && type != ColumnType.CATEGORY && !present.isEmpty()) {
      List<String> texts = present.stream().map(row -> row.text(position)).toList();
      String sketch = range(texts.stream().mapToDouble(String::length).toArray()) + " characters";
      return new ColumnProfile(
          name, role, type, rows.size() - texts.size(), Set.copyOf(texts).size(), sketch);
    }
    Column column = new Column(name, position);
    SortedMap<Label, Integer> counts = new TreeMap<>();
    (type == ColumnType.CATEGORY && role != Role.TARGET
            ? column.categories(present)
            : column.labels(present))
        .forEach(label -> counts.merge(label, 1, Integer::sum));
    String sketch =
        type == ColumnType.NUMBER && counts.size() > MOST_SHOWN
            ? extremes(present, position)
            : commonest(counts);
    return new ColumnProfile(name, role, type, rows.size() - present.size(), counts.size(), sketch);
  }

  /** Dates are shown as they are written. */
  private static String extremes(List<Row> rows, int position) {
    ToDoubleFunction<Row> value = row -> row.notation(position).parse(row.text(position));
    if (!Notation.isDate(rows.get(0).text(position))) {
      return range(rows.stream().mapToDouble(value).filter(Double::isFinite).toArray());
    }
    return Collections.min(rows, Comparator.comparingDouble(value)).text(position)
        + " to "
        + Collections.max(rows, Comparator.comparingDouble(value)).text(position);
  }

  private static String range(double[] values) {
    DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    return Numbers.rounded(all.getMin(), 6) + " to " + Numbers.rounded(all.getMax(), 6);
  }

  private static String commonest(Map<Label, Integer> counts) {
    String shown =
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(MOST_SHOWN)
            .map(entry -> Text.quoted(entry.getKey()) + " " + Numbers.grouped(entry.getValue()))
            .collect(Collectors.joining(", "));
    return counts.size() > MOST_SHOWN ? shown + ", ..." : shown;
  }
}
