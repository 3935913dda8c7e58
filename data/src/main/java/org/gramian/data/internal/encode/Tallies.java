package org.gramian.data.internal.encode;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.gramian.Vector;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;

/**
 * What rows show of their numbers, categories and vectors, so that a sample's preprocessing can be
 * made that of them all. Only which values are wild stays as the sample had it.
 */
public final class Tallies implements Serializable {
  private static final long serialVersionUID = 1L;

  private final HashMap<String, Moments> numbers = new HashMap<>();
  private final HashMap<String, Map<String, Integer>> categories = new HashMap<>();
  private final HashMap<String, Map<Integer, Moments>> vectors = new HashMap<>();
  private long rows;

  /** Takes the preprocessing of a sample, whose bounds say which values set no scale. */
  public static Tallies of(Preprocessing sampled, Header header, List<Row> rows) {
    Tallies tallies = new Tallies();
    tallies.rows = rows.size();
    for (Field field : sampled.fields()) {
      if (field.bare() instanceof ColumnsField table) {
        table
            .encoders()
            .forEach(
                encoder ->
                    tallies.count(encoder, sampled.position(header, encoder.column()), rows));
      } else if (field.bare() instanceof VectorField vector && vector.learnsFromRows()) {
        String column = vector.spec().columns().get(0);
        tallies.vectors.computeIfAbsent(
            column, name -> count(vector, sampled.position(header, name), rows));
      }
    }
    return tallies;
  }

  private void count(ColumnEncoder encoder, int position, List<Row> some) {
    if (encoder instanceof ColumnEncoder.OfNumber number) {
      numbers.computeIfAbsent(
          number.column(),
          name -> {
            Moments moments = new Moments(number.bounds(), number.scale());
            some.forEach(row -> moments.add(number.value(row, position), 1));
            return moments;
          });
    } else {
      categories.computeIfAbsent(
          encoder.column(),
          name -> new HashMap<>(new EqualCells(some, position).count(row -> row.text(position))));
    }
  }

  private static Map<Integer, Moments> count(VectorField field, int position, List<Row> some) {
    Map<Integer, Moments> features = new HashMap<>();
    for (Row row : some) {
      Vector vector = row.vector(position);
      for (int entry = 0; entry < vector.entries(); entry++) {
        features
            .computeIfAbsent(
                vector.index(entry),
                index -> {
                  int k = Arrays.binarySearch(field.indices(), index);
                  return k < 0
                      ? new Moments(Bounds.NONE, Scale.NONE)
                      : new Moments(field.bounds().get(k), field.scales().get(k));
                })
            .add(vector.value(entry), 1);
      }
    }
    return features;
  }

  /** Adds those of other rows, and returns these. */
  public Tallies add(Tallies other) {
    rows += other.rows;
    other.numbers.forEach((name, moments) -> numbers.merge(name, moments, Moments::add));
    other.categories.forEach(
        (name, counts) ->
            join(
                categories,
                name,
                counts,
                (one, more) -> (int) Math.min(Integer.MAX_VALUE, (long) one + more)));
    other.vectors.forEach((name, features) -> join(vectors, name, features, Moments::add));
    return this;
  }

  private static <K, V> void join(
      Map<String, Map<K, V>> columns, String name, Map<K, V> more, BinaryOperator<V> sum) {
    Map<K, V> known = columns.computeIfAbsent(name, unused -> new HashMap<>());
    more.forEach((key, value) -> known.merge(key, value, sum));
  }

  /** Returns a field of that preprocessing as all the rows make it. */
  public Field refitted(Field sampled, Schema schema, NumberRule rule) {
    if (sampled instanceof NotNegativeField checked) {
      return new NotNegativeField(refitted(checked.inner(), schema, rule), checked.clamps());
    }
    if (sampled instanceof ColumnsField table) {
      return new ColumnsField(
          table.encoders().stream()
              .<ColumnEncoder>map(
                  encoder ->
                      encoder instanceof ColumnEncoder.OfNumber number
                          ? number.refitted(
                              Objects.requireNonNull(numbers.get(number.column())), rule)
                          : ColumnEncoder.OfCategory.of(
                              schema,
                              encoder.column(),
                              Objects.requireNonNull(categories.get(encoder.column()))))
              .toList());
    }
    if (!(sampled instanceof VectorField vector && vector.learnsFromRows())) {
      return sampled;
    }
    SortedMap<Integer, Moments> features =
        new TreeMap<>(vectors.getOrDefault(vector.spec().columns().get(0), new HashMap<>()));
    features.values().forEach(moments -> moments.add(0, rows - moments.rows()));
    return new VectorField(
        vector.column(),
        features.keySet().stream().mapToInt(index -> index).toArray(),
        features.entrySet().stream()
            .map(feature -> rule.scale(feature.getValue(), "" + feature.getKey()))
            .toList(),
        features.values().stream().map(rule::bounds).toList());
  }
}
