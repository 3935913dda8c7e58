package org.gramian.data.internal.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.Scaling;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.text.Text;

/**
 * The vector of a LIBSVM row, with a scale and bounds for each of some rising indices. Absent
 * entries count as zero and are scaled too; other indices pass unchanged.
 *
 * @param column is present if the vector is in a table's cells instead
 */
public record VectorField(
    Optional<String> column, int[] indices, List<Scale> scales, List<Bounds> bounds)
    implements Field {
  public static final VectorField UNSCALED =
      new VectorField(Optional.empty(), new int[0], List.of(), List.of());

  static VectorField fit(Header header, String name, List<Row> rows, NumberRule rule) {
    Optional<String> column = header.hasVectors() ? Optional.empty() : Optional.of(name);
    boolean unscaled = rule.scaling() == Scaling.NONE;
    if (unscaled && rule.wild() != NumberRule.Wild.REPLACED) {
      return new VectorField(column, new int[0], List.of(), List.of());
    }
    int position = header.names().indexOf(name);
    List<Vector> vectors = rows.stream().map(row -> row.vector(position)).toList();
    FeatureNumbers numbers = new FeatureNumbers(vectors);
    double[][] stored = numbers.byFeature(vectors);
    IntStream.Builder indices = IntStream.builder();
    List<Scale> scales = new ArrayList<>();
    List<Bounds> bounds = new ArrayList<>();
    for (int feature = 0; feature < stored.length; feature++) {
      Ordinary ordinary = rule.ordinary(stored[feature], rows.size() - stored[feature].length);
      if (!unscaled || ordinary.anyWild()) {
        indices.add(numbers.index(feature));
        scales.add(rule.scale(ordinary, "" + numbers.index(feature)));
        bounds.add(rule.bounds(ordinary));
      }
    }
    return new VectorField(column, indices.build().toArray(), scales, bounds);
  }

  @Override
  public Spec spec() {
    return new Spec(List.of(column.orElse(Header.FEATURES)), Kind.ANY);
  }

  @Override
  public boolean readsVectors() {
    return column.isEmpty();
  }

  @Override
  public String featureName(int index) {
    return column.map(name -> name + ":").orElse("x") + index;
  }

  @Override
  public Vector encode(Row row, int[] positions, Remarks remarks) {
    Vector vector = row.vector(positions[0]);
    if (indices.length == 0) {
      return vector;
    }
    Entries entries = new Entries();
    boolean wild = false;
    int entry = 0;
    for (int k = 0; k < indices.length; k++) {
      double value = 0;
      for (; entry < vector.entries() && vector.index(entry) <= indices[k]; entry++) {
        if (vector.index(entry) == indices[k]) {
          value = vector.value(entry);
        } else {
          entries.add(vector.index(entry), vector.value(entry));
        }
      }
      wild |= bounds.get(k).isWild(value);
      double scaled = scales.get(k).apply(bounds.get(k).apply(value));
      if (!Double.isFinite(scaled)) {
        throw row.place().bad("feature " + indices[k] + " is too large to scale. Correct it.");
      }
      entries.add(indices[k], scaled);
    }
    for (; entry < vector.entries(); entry++) {
      entries.add(vector.index(entry), vector.value(entry));
    }
    if (wild) {
      ColumnEncoder.OfNumber.countWild(
          "a feature of column " + Text.quoted(spec().columns().get(0)), remarks);
    }
    return entries.toVector();
  }

  /** Returns the vector that was encoded to this one, but for rounding. */
  public Vector unscaled(Vector encoded) {
    if (indices.length == 0) {
      return encoded;
    }
    Entries entries = new Entries();
    for (int k = 0; k < indices.length; k++) {
      double scaled = encoded.get(indices[k]);
      double value = scales.get(k).invert(scaled);
      entries.add(
          indices[k], scaled == scales.get(k).apply(0) || !Double.isFinite(value) ? 0 : value);
    }
    return entries.toVector();
  }

  @Override
  public boolean learnsFromRows() {
    return indices.length > 0;
  }

  @Override
  public Field unbounded() {
    return new VectorField(column, indices, scales, bounds.stream().map(Bounds::lifted).toList());
  }
}
