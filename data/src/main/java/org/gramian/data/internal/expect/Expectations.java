package org.gramian.data.internal.expect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;

/** What the columns that a model reads were like in training. No prediction depends on it. */
public record Expectations(List<ExpectedColumn> columns, List<ExpectedVectors> vectors) {
  public static final Expectations NONE = new Expectations(List.of(), List.of());

  private static final int SAMPLE = 1000;

  /** Learns them from the support vectors of a model whose file does not have them. */
  public static Expectations ofSupport(Preprocessing preprocessing, List<Example> support) {
    return of(preprocessing, support, column -> "");
  }

  /** Learns them from training rows and their examples. */
  public static Expectations of(
      Preprocessing preprocessing, List<Example> examples, List<Row> rows) {
    Header header = rows.get(0).table().header();
    return of(
        preprocessing,
        examples,
        column -> {
          int position = header.find(column);
          return EvenSample.positions(rows.size(), SAMPLE)
              .map(row -> rows.get(row).sign(position))
              .filter(sign -> sign != 0 && sign != '%')
              .mapToObj(Character::toString)
              .findFirst()
              .orElse("");
        });
  }

  private static Expectations of(
      Preprocessing preprocessing, List<Example> examples, UnaryOperator<String> currencies) {
    List<Example> sample =
        EvenSample.positions(examples.size(), SAMPLE).mapToObj(examples::get).toList();
    Map<String, ExpectedColumn> columns = new LinkedHashMap<>();
    Map<String, ExpectedVectors> vectors = new LinkedHashMap<>();
    for (int f = 0; f < preprocessing.fields().size() && !sample.isEmpty(); f++) {
      int position = f;
      Field field = preprocessing.fields().get(f).bare();
      List<Object> values = sample.stream().map(example -> example.fields().get(position)).toList();
      if (field instanceof ColumnsField table) {
        ofTable(table, values.stream().map(Vector.class::cast).toList(), currencies)
            .forEach(column -> columns.putIfAbsent(column.name(), column));
      } else if (field instanceof VectorField vector) {
        ExpectedVectors.of(
                vector.spec().columns().get(0),
                indices(vector, examples, f),
                values.stream().map(value -> vector.unscaled((Vector) value)).toList())
            .ifPresent(expected -> vectors.putIfAbsent(expected.name(), expected));
      } else if (field instanceof StructureField text && field.spec().kind() == Field.Kind.STRING) {
        double missing = (double) values.stream().filter(""::equals).count() / values.size();
        columns.putIfAbsent(
            text.column(), new ExpectedColumn(text.column(), missing, 0, Optional.empty(), ""));
      }
    }
    return new Expectations(List.copyOf(columns.values()), List.copyOf(vectors.values()));
  }

  /** Returns those of a model that looks for outliers, to which strange values are no mistake. */
  public Expectations allowingOutliers() {
    return new Expectations(
        columns.stream()
            .map(
                own ->
                    new ExpectedColumn(
                        own.name(), own.missing(), 1, Optional.empty(), own.currency()))
            .toList(),
        vectors.stream().map(ExpectedVectors::withoutSizes).toList());
  }

  /** Returns those of some columns. */
  public Expectations only(List<String> names) {
    Set<String> kept = Set.copyOf(names);
    return new Expectations(
        columns.stream().filter(column -> kept.contains(column.name())).toList(),
        vectors.stream().filter(column -> kept.contains(column.name())).toList());
  }

  private static IntSummaryStatistics indices(
      VectorField field, List<Example> examples, int position) {
    IntSummaryStatistics indices = Arrays.stream(field.indices()).summaryStatistics();
    for (Example example : examples) {
      Vector vector = (Vector) example.fields().get(position);
      if (vector.entries() > 0) {
        indices.accept(vector.index(0));
        indices.accept(vector.index(vector.entries() - 1));
      }
    }
    return indices;
  }

  private static List<ExpectedColumn> ofTable(
      ColumnsField table, List<Vector> sample, UnaryOperator<String> currencies) {
    int[] counts = new int[table.encoders().stream().mapToInt(ColumnEncoder::width).sum()];
    for (Vector vector : sample) {
      IntStream.range(0, vector.entries())
          .map(vector::index)
          .filter(index -> index < counts.length)
          .forEach(index -> counts[index]++);
    }
    List<ExpectedColumn> columns = new ArrayList<>();
    int next = 0;
    for (ColumnEncoder encoder : table.encoders()) {
      int first = next;
      next += encoder.width();
      (encoder instanceof ColumnEncoder.OfNumber number
              ? ExpectedColumn.ofNumbers(
                  number,
                  sample.stream().mapToDouble(vector -> vector.get(first)).toArray(),
                  currencies.apply(number.column()))
              : ExpectedColumn.ofCategories(
                  (ColumnEncoder.OfCategory) encoder,
                  Arrays.copyOfRange(counts, first, next),
                  sample.size()))
          .ifPresent(columns::add);
    }
    return columns;
  }
}
