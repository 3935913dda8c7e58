package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.cluster.DataFrame;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a data frame that a model reads, as Gramian's rows.
 *
 * @param alone whether they are one column of vectors that stands for the features of a LIBSVM file
 * @param id the column whose value names a bad row, or empty
 */
public record Inputs(List<String> columns, boolean alone, String id) implements DataFrame<Row> {

  /** A model's own list of columns cannot be serialized. */
  public Inputs {
    columns = List.copyOf(columns);
  }

  public static DataType typeOf(StructType schema, String column) {
    if (!List.of(schema.fieldNames()).contains(column)) {
      throw new InputException(
          "the data has no column "
              + Text.quoted(column)
              + ". Its columns are "
              + Text.listed(List.of(schema.fieldNames()))
              + ".");
    }
    return schema.apply(column).dataType();
  }

  public static boolean holdsVectors(StructType schema, String column) {
    return typeOf(schema, column).equals(SQLDataTypes.VectorType());
  }

  public void check(StructType schema) {
    for (String column : columns) {
      DataType type = typeOf(schema, column);
      boolean plain =
          type instanceof NumericType
              || Set.of(DataTypes.StringType, DataTypes.BooleanType, DataTypes.DateType)
                  .contains(type);
      if (!holdsVectors(schema, column) && (alone || !plain)) {
        throw new InputException(
            "column "
                + Text.quoted(column)
                + " is of the type "
                + type.simpleString()
                + ". Cast it to "
                + (alone ? "a vector." : "a vector, a number or a string."));
      }
    }
    if (!id.isEmpty()) {
      typeOf(schema, id);
    }
  }

  /**
   * Returns about the most that a row takes as an example. A letter of SMILES may be an atom with
   * its bonds.
   */
  long bytes(Row row) {
    return columns.stream()
        .map(column -> row.get(row.fieldIndex(column)))
        .mapToLong(
            value ->
                16L
                    * (value instanceof org.apache.spark.ml.linalg.Vector vector
                        ? vector.numActives()
                        : String.valueOf(value).length()))
        .sum();
  }

  @Override
  public @Nullable Object cell(Row row, String column) {
    return row.get(row.fieldIndex(column));
  }

  @Override
  public @Nullable Object value(Row row, String column) {
    Object cell = cell(row, column);
    return cell instanceof org.apache.spark.ml.linalg.Vector vector
        ? numberedFromOne(vector)
        : cell;
  }

  /** Spark's reader of LIBSVM files takes one from each index, and this gives it back. */
  private static Vector numberedFromOne(org.apache.spark.ml.linalg.Vector vector) {
    SparseVector sparse = vector.toSparse();
    return Vector.sparse(
        Arrays.stream(sparse.indices()).map(index -> index + 1).toArray(), sparse.values());
  }
}
