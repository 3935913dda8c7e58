package org.gramian.data.internal.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Schema;
import org.gramian.internal.dot.FeatureNumbers;

/** Makes the vector that some of a kernel's leaves see from the columns that they apply to. */
public sealed interface Field
    permits Field.OfColumns, Field.OfVector, NotNegativeField, MatrixField {
  /** What a leaf needs its vector to be. */
  enum Kind {
    ANY,
    NOT_NEGATIVE,
    /** A row of a precomputed kernel matrix. */
    MATRIX
  }

  record Spec(List<String> columns, Kind kind) {}

  Spec spec();

  /** Says whether it reads the vector of a LIBSVM row or a matrix, rather than a table's cells. */
  boolean readsVectors();

  String featureName(int index);

  /** Returns as much of a training row's vector as a model must keep. */
  default Vector asSupport(Vector encoded) {
    return encoded;
  }

  /**
   * Returns the vector of one row.
   *
   * @param positions where each of its columns is in the row
   * @param newCategory hears the name of each column whose category training did not see
   */
  Vector encode(Row row, int[] positions, Consumer<String> newCategory);

  static Field fit(Schema schema, Spec spec, List<Row> rows, Scaling scaling) {
    return switch (spec.kind()) {
      case ANY -> fit(schema, spec.columns(), rows, scaling);
      case NOT_NEGATIVE ->
          new NotNegativeField(
              fit(schema, spec.columns(), rows, scaling), scaling == Scaling.RANGE);
      case MATRIX -> MatrixField.fit(schema);
    };
  }

  private static Field fit(Schema schema, List<String> columns, List<Row> rows, Scaling scaling) {
    if (schema.type(columns.get(0)) == ColumnType.VECTOR) {
      return OfVector.fit(rows, scaling);
    }
    List<ColumnEncoder> encoders = new ArrayList<>();
    for (String name : columns) {
      Column column = Column.in(schema.header(), name, "to learn from");
      encoders.add(
          schema.type(name) == ColumnType.NUMBER
              ? ColumnEncoder.OfNumber.fit(column, rows, scaling)
              : ColumnEncoder.OfCategory.fit(column, rows));
    }
    return new OfColumns(encoders);
  }

  /** The features of some columns of a table, one after another. */
  record OfColumns(List<ColumnEncoder> encoders) implements Field {
    @Override
    public Spec spec() {
      return new Spec(encoders.stream().map(ColumnEncoder::column).toList(), Kind.ANY);
    }

    @Override
    public boolean readsVectors() {
      return false;
    }

    @Override
    public String featureName(int index) {
      int within = index;
      for (ColumnEncoder encoder : encoders) {
        if (within < encoder.width()) {
          return encoder.featureName(within);
        }
        within -= encoder.width();
      }
      throw new IndexOutOfBoundsException(index);
    }

    @Override
    public Vector encode(Row row, int[] positions, Consumer<String> newCategory) {
      Entries entries = new Entries();
      int first = 0;
      for (int k = 0; k < positions.length; k++) {
        ColumnEncoder encoder = encoders.get(k);
        if (!encoder.encode(row, positions[k], first, entries)) {
          newCategory.accept(encoder.column());
        }
        first += encoder.width();
      }
      return entries.toVector();
    }
  }

  /**
   * The vector of a LIBSVM row, with a scale for each of some rising indices. Absent entries count
   * as zero and are scaled too; other indices pass unchanged.
   */
  record OfVector(int[] indices, List<Scale> scales) implements Field {
    static OfVector fit(List<Row> rows, Scaling scaling) {
      if (scaling == Scaling.NONE) {
        return new OfVector(new int[0], List.of());
      }
      List<Vector> vectors = rows.stream().map(Row::vector).toList();
      FeatureNumbers numbers = new FeatureNumbers(vectors);
      DoubleStream.Builder[] stored = new DoubleStream.Builder[numbers.count()];
      Arrays.setAll(stored, feature -> DoubleStream.builder());
      for (Vector vector : vectors) {
        for (int entry = 0; entry < vector.entries(); entry++) {
          stored[numbers.of(vector.index(entry))].add(vector.value(entry));
        }
      }
      int[] indices = IntStream.range(0, stored.length).map(numbers::index).toArray();
      List<Scale> scales = new ArrayList<>();
      for (int feature = 0; feature < stored.length; feature++) {
        double[] values = stored[feature].build().toArray();
        scales.add(Scale.fit(scaling, values, rows.size() - values.length, "" + indices[feature]));
      }
      return new OfVector(indices, scales);
    }

    @Override
    public Spec spec() {
      return new Spec(List.of(Header.FEATURES), Kind.ANY);
    }

    @Override
    public boolean readsVectors() {
      return true;
    }

    @Override
    public String featureName(int index) {
      return "x" + index;
    }

    @Override
    public Vector encode(Row row, int[] positions, Consumer<String> newCategory) {
      Vector vector = row.vector();
      if (indices.length == 0) {
        return vector;
      }
      Entries entries = new Entries();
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
        double scaled = scales.get(k).apply(value);
        if (!Double.isFinite(scaled)) {
          throw row.error("feature " + indices[k] + " is too large to scale. Correct it.");
        }
        entries.add(indices[k], scaled);
      }
      for (; entry < vector.entries(); entry++) {
        entries.add(vector.index(entry), vector.value(entry));
      }
      return entries.toVector();
    }
  }
}
