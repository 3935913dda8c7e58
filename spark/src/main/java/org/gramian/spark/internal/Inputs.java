package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.read.MemoryData;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Text;

/**
 * The columns of a data frame that a model reads, as Gramian's rows.
 *
 * @param alone whether they are one column of vectors that stands for the features of a LIBSVM file
 * @param id the column whose value names a bad row, or empty
 */
public record Inputs(List<String> columns, boolean alone, String id) implements Serializable {
  private static final int MOST_SHOWN = 80;
  private static final Place UNPLACED = new Place("", 0);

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
  long bytes(org.apache.spark.sql.Row row) {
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

  Header header() {
    return alone
        ? Header.ofVectors("the data", Header.Shape.VECTORS)
        : Header.ofTable("the data", columns);
  }

  /** Runs a job on a row. What it finds wrong then names the row. */
  <V> V reading(org.apache.spark.sql.Row row, Supplier<V> job) {
    try {
      return job.get();
    } catch (InputException e) {
      String column = id.isEmpty() ? columns.get(0) : id;
      String value = Objects.toString(row.get(row.fieldIndex(column)));
      throw new InputException(
          "the row whose "
              + Text.quoted(column)
              + " is "
              + Text.printable(
                  value.length() > MOST_SHOWN ? value.substring(0, MOST_SHOWN) + "..." : value)
              + ": "
              + String.valueOf(e.getMessage()).replaceFirst("^[,:] ", ""),
          e);
    }
  }

  /** Returns one row, under this {@link #header}. */
  Row row(Header header, org.apache.spark.sql.Row row) {
    return Table.of(header, UNPLACED, cells(row)).record(0);
  }

  /** Returns some rows as one table. */
  Table table(List<org.apache.spark.sql.Row> rows) {
    TableBuilder table = new TableBuilder(header());
    rows.forEach(row -> table.add(UNPLACED, reading(row, () -> cells(row))));
    return table.build();
  }

  private List<Object> cells(org.apache.spark.sql.Row row) {
    List<Object> cells = new ArrayList<>(alone ? List.of("") : List.of());
    for (String column : columns) {
      Object value = row.get(row.fieldIndex(column));
      if (value == null && alone) {
        throw new InputException("its vector is null. Fill it in, or remove the row.");
      }
      cells.add(
          value instanceof org.apache.spark.ml.linalg.Vector vector
              ? numberedFromOne(vector)
              : MemoryData.cellOf(value));
    }
    return cells;
  }

  /** Spark's reader of LIBSVM files takes one from each index, and this gives it back. */
  private static Vector numberedFromOne(org.apache.spark.ml.linalg.Vector vector) {
    SparseVector sparse = vector.toSparse();
    return Vector.sparse(
        Arrays.stream(sparse.indices()).map(index -> index + 1).toArray(), sparse.values());
  }
}
