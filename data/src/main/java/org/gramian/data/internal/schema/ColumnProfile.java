package org.gramian.data.internal.schema;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.Vector;
import org.gramian.data.ColumnSummary;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.table.Row;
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
      List<Vector> vectors = rows.stream().map(row -> row.vector(position)).toList();
      double entries = vectors.stream().mapToInt(Vector::entries).average().orElse(0);
      String sketch = Numbers.rounded(entries, 3) + " stored values a row";
      return new ColumnProfile(name, role, type, 0, new FeatureNumbers(vectors).count(), sketch);
    }
    if (Set.of(ColumnType.GRAPH, ColumnType.MOLECULE).contains(type)
        && schema.table().holdsStructures(name)) {
      List<Graph> graphs = rows.stream().map(row -> row.graph(position)).toList();
      String sketch =
          range(graphs.stream().mapToDouble(Graph::nodes))
              + " nodes, "
              + range(graphs.stream().mapToDouble(Graph::edges))
              + " edges";
      return new ColumnProfile(name, role, type, 0, Set.copyOf(graphs).size(), sketch);
    }
    if (type == ColumnType.NUMBER) {
      return ofNumbers(name, role, rows, position);
    }
    boolean literal = schema.isLiteral(name);
    List<String> texts =
        rows.stream()
            .map(row -> row.text(position))
            .filter(text -> literal ? !text.isEmpty() : !Cells.isMissing(text))
            .toList();
    int missing = rows.size() - texts.size();
    if (type != ColumnType.CATEGORY && !texts.isEmpty()) {
      String sketch = range(texts.stream().mapToDouble(String::length)) + " characters";
      return new ColumnProfile(name, role, type, missing, Set.copyOf(texts).size(), sketch);
    }
    Function<String, Label> label = role == Role.TARGET ? Label::of : Label::category;
    Spellings spellings =
        new Spellings(
            rows, ColumnRef.in(schema.header(), name), Set.copyOf(texts)::contains, label);
    Labels labels = schema.isDeclaredCategory(name) ? spellings.apart() : spellings.merged();
    SortedMap<Label, Integer> counts = new TreeMap<>();
    texts.forEach(
        text -> counts.merge(labels.get(labels.like(label.apply(text))), 1, Integer::sum));
    return new ColumnProfile(name, role, type, missing, counts.size(), commonest(counts));
  }

  private static ColumnProfile ofNumbers(String name, Role role, List<Row> rows, int position) {
    double[] sorted = new double[rows.size()];
    Arrays.setAll(sorted, row -> rows.get(row).anyNumber(position) + 0.0);
    Arrays.sort(sorted);
    int present = (int) Arrays.stream(sorted).filter(value -> !Double.isNaN(value)).count();
    int distinct =
        (int) IntStream.range(0, present).filter(k -> k == 0 || sorted[k] != sorted[k - 1]).count();
    String sketch;
    if (distinct > MOST_SHOWN) {
      sketch =
          shown(sorted[0], rows, position) + " to " + shown(sorted[present - 1], rows, position);
    } else {
      Map<Double, Integer> counts = new TreeMap<>();
      Arrays.stream(sorted, 0, present).forEach(value -> counts.merge(value, 1, Integer::sum));
      Map<String, Integer> named = new LinkedHashMap<>();
      counts.forEach(
          (value, count) -> named.merge(shown(value, rows, position), count, Integer::sum));
      sketch = commonest(named);
    }
    return new ColumnProfile(
        name, role, ColumnType.NUMBER, rows.size() - present, distinct, sketch);
  }

  /** Dates are shown as they are written. */
  private static String shown(double value, List<Row> rows, int position) {
    String text =
        rows.stream()
            .filter(row -> row.anyNumber(position) == value)
            .findFirst()
            .orElseThrow()
            .text(position);
    return Notation.isDate(text) || !Double.isFinite(value) ? text : Numbers.rounded(value, 6);
  }

  private static String range(DoubleStream values) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    return Numbers.rounded(all.getMin(), 6) + " to " + Numbers.rounded(all.getMax(), 6);
  }

  private static String commonest(Map<?, Integer> counts) {
    String shown =
        counts.entrySet().stream()
            .sorted(Comparator.comparingInt(entry -> -entry.getValue()))
            .limit(MOST_SHOWN)
            .map(entry -> Text.quoted(entry.getKey()) + " " + Numbers.grouped(entry.getValue()))
            .collect(Collectors.joining(", "));
    return counts.size() > MOST_SHOWN ? shown + ", ..." : shown;
  }
}
