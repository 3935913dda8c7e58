package org.gramian.data.internal.encode;

import java.util.ArrayList;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Text;

/** Makes what some of a kernel's leaves see, from the columns that they apply to. */
public sealed interface Field
    permits ColumnsField, VectorField, NotNegativeField, MatrixField, StructureField, GraphField {
  /** What a leaf needs. */
  enum Kind {
    /** Any vector. */
    ANY,
    NOT_NEGATIVE,
    /** A row of a precomputed kernel matrix. */
    MATRIX,
    STRING,
    TREE,
    GRAPH;

    /** Returns what a column of a type is, if no kernel asks for anything else. */
    public static Kind of(ColumnType type) {
      return switch (type) {
        case NUMBER, CATEGORY, VECTOR -> ANY;
        case TEXT, SEQUENCE -> STRING;
        case TREE -> TREE;
        case GRAPH, MOLECULE -> GRAPH;
      };
    }

    public boolean isStructure() {
      return this == STRING || this == TREE || this == GRAPH;
    }
  }

  record Spec(List<String> columns, Kind kind) {}

  Spec spec();

  /** Says whether it reads the vector of a LIBSVM row or a matrix, rather than a table's cells. */
  boolean readsVectors();

  String featureName(int index);

  /** Says whether its values are vectors of a single feature. */
  default boolean isOneNumber() {
    return false;
  }

  /** Returns the same, but that wild values stay as far out as they are. */
  default Field unbounded() {
    return this;
  }

  /** Returns the field that makes its values, before any check of them. */
  default Field bare() {
    return this;
  }

  /** Says whether other training rows could have made it encode a row differently. */
  default boolean learnsFromRows() {
    return false;
  }

  /** Returns as much of a training row's value as a model must keep. */
  default Object asSupport(Object encoded) {
    return encoded;
  }

  /**
   * Returns the value of one row.
   *
   * @param positions where each of its columns is in the row
   */
  Object encode(Row row, int[] positions, Remarks remarks);

  static Field fit(
      Schema schema, Spec spec, List<Row> rows, NumberRule rule, GraphField.Needs needs) {
    return switch (spec.kind()) {
      case ANY -> fit(schema, spec.columns(), rows, rule);
      case NOT_NEGATIVE ->
          new NotNegativeField(
              fit(schema, spec.columns(), rows, rule), rule.scaling() == Scaling.RANGE);
      case MATRIX -> MatrixField.fit(schema);
      case STRING, TREE -> StructureField.of(schema, spec);
      case GRAPH -> GraphField.fit(schema, spec, rows, rule, needs);
    };
  }

  private static Field fit(Schema schema, List<String> columns, List<Row> rows, NumberRule rule) {
    if (columns.stream().anyMatch(name -> schema.type(name) == ColumnType.VECTOR)) {
      if (columns.size() > 1) {
        throw new InputException(
            "a kernel reads a column of vectors alone, and here it has "
                + Text.listed(columns)
                + ". Give each kernel its columns in brackets, and add the kernels.");
      }
      return VectorField.fit(schema.header(), columns.get(0), rows, rule);
    }
    List<ColumnEncoder> encoders = new ArrayList<>();
    for (String name : columns) {
      ColumnRef column = ColumnRef.in(schema.header(), name, "to learn from");
      encoders.add(
          schema.type(name) == ColumnType.NUMBER
              ? ColumnEncoder.OfNumber.fit(schema, column, rows, rule)
              : ColumnEncoder.OfCategory.fit(schema, column, rows));
    }
    return new ColumnsField(encoders);
  }
}
