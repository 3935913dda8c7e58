package org.gramian.data.internal.encode;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Schema;

/** Makes the vector that some of a kernel's leaves see from the columns that they apply to. */
public sealed interface Field permits ColumnsField, VectorField, NotNegativeField, MatrixField {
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
      return VectorField.fit(rows, scaling);
    }
    List<ColumnEncoder> encoders = new ArrayList<>();
    for (String name : columns) {
      Column column = Column.in(schema.header(), name, "to learn from");
      encoders.add(
          schema.type(name) == ColumnType.NUMBER
              ? ColumnEncoder.OfNumber.fit(column, rows, scaling)
              : ColumnEncoder.OfCategory.fit(column, rows));
    }
    return new ColumnsField(encoders);
  }
}
