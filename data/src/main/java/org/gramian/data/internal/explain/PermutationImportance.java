package org.gramian.data.internal.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.predict.Metric;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.predict.Scores;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.gram.EvenSample;

/**
 * Permutation importance: what the model does when one column's values are dealt anew among the
 * rows.
 */
public record PermutationImportance(ModelParts model, Resources resources) {
  private static final int MOST_COLUMNS = 300;
  private static final int MOST_PREDICTIONS = 60_000;
  private static final int LEAST_ROWS = 200;
  private static final int MOST_ROWS = 5000;

  /**
   * A column's features in one field: those from {@code first} up to {@code end}, or a whole
   * structure.
   */
  private record Span(int field, int first, long end) {}

  /**
   * What shuffling one does: the mean change of the machines' values, and how much worse a score
   * gets.
   */
  public record Column(String name, double change, OptionalDouble loss) {}

  public List<Column> ofSupport() {
    List<Example> support = model.expansion().support();
    Map<String, List<Span>> columns = columns(support);
    return measure(
        EvenSample.positions(support.size(), rowsFor(columns)).mapToObj(support::get).toList(),
        columns,
        values -> OptionalDouble.empty());
  }

  public List<Column> of(ScoredRows data) {
    Map<String, List<Span>> columns = columns(model.expansion().support());
    ScoredRows some = data.sample(rowsFor(columns));
    return measure(
        some.examples(model, resources),
        columns,
        values -> some.truth().isEmpty() ? OptionalDouble.empty() : error(some, values));
  }

  private static int rowsFor(Map<String, List<Span>> columns) {
    return Math.max(
        LEAST_ROWS, Math.min(MOST_ROWS, MOST_PREDICTIONS / Math.max(1, columns.size())));
  }

  /** Returns a score of which less is better. */
  private OptionalDouble error(ScoredRows data, List<double[]> values) {
    Metric metric =
        model.classes().isEmpty()
            ? Metric.RMSE
            : model.classes().size() == 2 ? Metric.AUC : Metric.ACCURACY;
    List<Answer> answers =
        IntStream.range(0, values.size())
            .mapToObj(
                row -> Answer.of(model.output(), values.get(row)).required(data.rows().get(row)))
            .toList();
    return Scores.of(data.truth().orElseThrow(), answers).get(metric).stream()
        .map(score -> -metric.merit(score))
        .findFirst();
  }

  private Map<String, List<Span>> columns(List<Example> support) {
    Map<String, List<Span>> columns = new LinkedHashMap<>();
    List<Field> fields = model.preprocessing().fields();
    for (int f = 0; f < fields.size(); f++) {
      Field field = fields.get(f).bare();
      if (field instanceof ColumnsField table) {
        int first = 0;
        for (ColumnEncoder encoder : table.encoders()) {
          columns
              .computeIfAbsent(encoder.column(), name -> new ArrayList<>())
              .add(new Span(f, first, (long) first + encoder.width()));
          first += encoder.width();
        }
      } else if (field instanceof VectorField) {
        for (int index : commonest(support, f)) {
          columns
              .computeIfAbsent(field.featureName(index), name -> new ArrayList<>())
              .add(new Span(f, index, index + 1L));
        }
      } else if (field instanceof StructureField structure) {
        columns
            .computeIfAbsent(structure.column(), name -> new ArrayList<>())
            .add(new Span(f, 0, 0));
      }
    }
    if (columns.size() >= MOST_COLUMNS) {
      resources
          .listener()
          .note(
              "Only "
                  + MOST_COLUMNS
                  + " features are shuffled: a table's first, or the commonest of a LIBSVM file.");
      columns
          .keySet()
          .retainAll(columns.keySet().stream().limit(MOST_COLUMNS).collect(Collectors.toSet()));
    }
    return columns;
  }

  private static List<Integer> commonest(List<Example> support, int field) {
    return EvenSample.positions(support.size(), MOST_ROWS)
        .mapToObj(k -> (Vector) support.get(k).fields().get(field))
        .flatMap(vector -> IntStream.range(0, vector.entries()).mapToObj(vector::index))
        .collect(Collectors.groupingBy(index -> index, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MOST_COLUMNS)
        .map(Map.Entry::getKey)
        .toList();
  }

  private List<Column> measure(
      List<Example> examples,
      Map<String, List<Span>> columns,
      Function<List<double[]>, OptionalDouble> error) {
    if (columns.size() < 2 || examples.size() < 2) {
      return List.of();
    }
    List<Example> donors = new ArrayList<>(examples);
    Collections.shuffle(donors, new Random(0));
    List<double[]> before = values(examples);
    OptionalDouble errorBefore = error.apply(before);
    double unit =
        model.output() instanceof ModelParts.Quantity quantity ? quantity.scale().unit() : 1;
    List<Column> all = new ArrayList<>();
    columns.forEach(
        (name, spans) -> {
          List<double[]> after =
              values(
                  IntStream.range(0, examples.size())
                      .mapToObj(row -> mixed(examples.get(row), donors.get(row), spans))
                      .toList());
          double change =
              IntStream.range(0, after.size())
                  .boxed()
                  .flatMapToDouble(
                      row ->
                          IntStream.range(0, after.get(row).length)
                              .mapToDouble(m -> Math.abs(after.get(row)[m] - before.get(row)[m])))
                  .average()
                  .orElseThrow();
          all.add(
              new Column(
                  name,
                  unit * change,
                  error.apply(after).stream()
                      .map(worse -> worse - errorBefore.orElseThrow())
                      .findFirst()));
        });
    all.sort(Comparator.comparingDouble(one -> -one.loss().orElse(one.change())));
    return all;
  }

  private List<double[]> values(List<Example> examples) {
    return model.expansion().map(examples, resources, (values, row) -> values);
  }

  private static Example mixed(Example own, Example donor, List<Span> spans) {
    List<Object> fields = new ArrayList<>(own.fields());
    for (Span span : spans) {
      Object given = donor.fields().get(span.field);
      fields.set(
          span.field,
          given instanceof Vector vector
              ? mixed((Vector) fields.get(span.field), vector, span)
              : given);
    }
    return new Example(fields);
  }

  private static Vector mixed(Vector own, Vector donor, Span span) {
    IntPredicate inside = index -> index >= span.first && index < span.end;
    int[] indices =
        IntStream.concat(
                IntStream.range(0, own.entries()).map(own::index).filter(inside.negate()),
                IntStream.range(0, donor.entries()).map(donor::index).filter(inside))
            .toArray();
    return Vector.sparse(
        indices,
        Arrays.stream(indices)
            .mapToDouble(index -> (inside.test(index) ? donor : own).get(index))
            .toArray());
  }
}
