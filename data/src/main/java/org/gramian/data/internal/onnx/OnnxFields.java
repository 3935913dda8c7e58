package org.gramian.data.internal.onnx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.internal.text.Text;

/** The inputs of a graph, and the preprocessing that makes each field's features of them. */
final class OnnxFields {
  private static final String NUMBERS = "features";

  /** From the day before March of the year 0, to where dates are counted from. */
  private static final int DAYS_BEFORE_1900 = 693_900;

  private final OnnxGraph graph;
  private final Preprocessing preprocessing;
  private final List<Example> support;
  private final List<String> numericColumns;

  /**
   * One field of the new rows.
   *
   * @param first the feature that the first column stands for
   * @param unseen each row's squared length in the features beyond the width
   */
  record Encoded(String value, int first, int width, String unseen) {}

  OnnxFields(OnnxGraph graph, Preprocessing preprocessing, List<Example> support) {
    this.graph = graph;
    this.preprocessing = preprocessing;
    this.support = support;
    this.numericColumns =
        preprocessing
            .encoders()
            .filter(ColumnEncoder.OfNumber.class::isInstance)
            .map(ColumnEncoder::column)
            .distinct()
            .toList();
  }

  List<Vector> support(int field) {
    return support.stream().map(example -> (Vector) example.fields().get(field)).toList();
  }

  /** Takes the indices that are wanted even if no support vector has them. */
  Encoded encode(int position, int[] wanted) {
    Field field = preprocessing.fields().get(position);
    if (field instanceof VectorField vector && vector.column().isPresent()) {
      throw new InputException(
          "an ONNX export takes no column of vectors, such as "
              + Text.quoted(vector.column().get())
              + ". Train on a LIBSVM file, or on a column for each feature.");
    }
    return field instanceof ColumnsField table
        ? columns(table)
        : vector((VectorField) field, support(position), wanted);
  }

  /** A LIBSVM row has no fixed length, so the input may have any width. */
  private Encoded vector(VectorField field, List<Vector> vectors, int[] wanted) {
    IntSummaryStatistics used =
        IntStream.concat(
                IntStream.concat(Arrays.stream(field.indices()), Arrays.stream(wanted)),
                vectors.stream()
                    .flatMapToInt(
                        vector -> IntStream.range(0, vector.entries()).map(vector::index)))
            .summaryStatistics();
    int first = Math.min(1, used.getMin());
    long features = Math.max(used.getMax(), first) - first + 1L;
    graph.reserve(features);
    int width = (int) features;
    graph.describe("first_index", String.valueOf(first));
    String padded =
        graph.op(
            "Pad",
            graph.input(NUMBERS, OnnxGraph.DOUBLE, OnnxGraph.ANY_WIDTH),
            graph.wholes(0, 0, 0, width));
    String rest = graph.slice(padded, 1, width, Long.MAX_VALUE);
    Scale[] scales = new Scale[width];
    Arrays.fill(scales, Scale.NONE);
    for (int k = 0; k < field.indices().length; k++) {
      scales[field.indices()[k] - first] = field.scales().get(k);
    }
    return new Encoded(
        scaled(graph.slice(padded, 1, 0, width), List.of(scales)),
        first,
        width,
        graph.sum(graph.op("Mul", rest, rest), 1));
  }

  private String scaled(String values, List<Scale> scales) {
    return graph.op(
        "Div",
        graph.op("Sub", values, graph.row(scales.stream().mapToDouble(Scale::shift).toArray())),
        graph.row(scales.stream().mapToDouble(Scale::unit).toArray()));
  }

  private Encoded columns(ColumnsField table) {
    List<String> parts = new ArrayList<>();
    List<ColumnEncoder.OfNumber> run = new ArrayList<>();
    for (ColumnEncoder encoder : table.encoders()) {
      if (encoder instanceof ColumnEncoder.OfNumber number) {
        if (number.digitDates()) {
          addNumbers(run, parts);
        }
        run.add(number);
        if (!number.marks().isEmpty() || number.digitDates()) {
          addNumbers(run, parts);
          addMarks(number, parts);
        }
      } else {
        addNumbers(run, parts);
        parts.add(category((ColumnEncoder.OfCategory) encoder));
      }
    }
    addNumbers(run, parts);
    return new Encoded(
        graph.op("Concat", Map.of("axis", 1), parts.toArray(String[]::new)),
        0,
        table.encoders().stream().mapToInt(ColumnEncoder::width).sum(),
        graph.number(0));
  }

  /**
   * Empties a run of numeric columns into one part. NaN, which alone is unequal to itself, is
   * missing.
   */
  private void addNumbers(List<ColumnEncoder.OfNumber> run, List<String> parts) {
    if (run.isEmpty()) {
      return;
    }
    String raw = raw(run);
    List<Bounds> bounds = run.stream().map(ColumnEncoder.OfNumber::bounds).toList();
    String bounded =
        graph.where(
            below(raw, bounds),
            row(bounds, Bounds::least),
            graph.where(above(raw, bounds), row(bounds, Bounds::most), raw));
    String filled =
        graph.where(graph.op("Equal", raw, raw), bounded, row(run, ColumnEncoder.OfNumber::fill));
    parts.add(scaled(filled, run.stream().map(ColumnEncoder.OfNumber::scale).toList()));
    run.clear();
  }

  private void addMarks(ColumnEncoder.OfNumber number, List<String> parts) {
    String raw = raw(List.of(number));
    List<Bounds> bounds = List.of(number.bounds());
    for (ColumnEncoder.OfNumber.Mark mark : number.marks()) {
      parts.add(
          graph.indicator(
              switch (mark) {
                case MISSING -> graph.op("Not", graph.op("Equal", raw, raw));
                case WILD -> graph.op("Or", below(raw, bounds), above(raw, bounds));
              }));
    }
  }

  private String raw(List<ColumnEncoder.OfNumber> numbers) {
    graph.describe(NUMBERS, String.join("\n", numericColumns));
    String gathered =
        graph.op(
            "Gather",
            Map.of("axis", 1),
            graph.input(NUMBERS, OnnxGraph.DOUBLE, numericColumns.size()),
            graph.wholes(
                numbers.stream()
                    .mapToLong(number -> numericColumns.indexOf(number.column()))
                    .toArray()));
    return numbers.get(0).digitDates() ? days(gathered) : gathered;
  }

  /** Turns 20240131 into days, by counting in years that begin in March. */
  private String days(String digits) {
    String year = quotient(digits, 10_000);
    String months = quotient(digits, 100);
    String month = graph.op("Add", months, graph.affine(-100, year, 0));
    String early = quotient(graph.affine(-1, month, 14), 12);
    String years = graph.op("Sub", year, early);
    return Stream.of(
            graph.op("Add", digits, graph.affine(-100, months, 0)),
            quotient(graph.affine(153, graph.op("Add", month, graph.affine(12, early, -3)), 2), 5),
            graph.affine(365, years, -DAYS_BEFORE_1900),
            quotient(years, 4),
            graph.op("Sub", quotient(years, 400), quotient(years, 100)))
        .reduce((sum, term) -> graph.op("Add", sum, term))
        .orElseThrow();
  }

  private String quotient(String values, int divisor) {
    return graph.op("Floor", graph.op("Div", values, graph.number(divisor)));
  }

  private String below(String raw, List<Bounds> bounds) {
    return graph.op("Less", raw, row(bounds, Bounds::floor));
  }

  private String above(String raw, List<Bounds> bounds) {
    return graph.op("Greater", raw, row(bounds, Bounds::ceiling));
  }

  private <E> String row(List<E> items, ToDoubleFunction<E> number) {
    return graph.row(items.stream().mapToDouble(number).toArray());
  }

  private String category(ColumnEncoder.OfCategory encoder) {
    Map<String, Integer> levels = new TreeMap<>();
    for (int level = 0; level < encoder.width(); level++) {
      String text = encoder.levels().get(level).toString();
      for (String spelling : text.isEmpty() ? Cells.MISSING : Set.of(text)) {
        levels.put(
            spelling,
            encoder.levels().exactly(spelling) < 0 ? level : encoder.levels().exactly(spelling));
      }
    }
    String input = graph.input("category:" + encoder.column(), OnnxGraph.STRING, 1);
    return graph.indicator(
        graph.op(
            "Equal",
            graph.lookUp(input, levels),
            graph.wholes(LongStream.range(0, encoder.width()).toArray())));
  }
}
