package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.analysis.UnresolvedAttribute;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.internal.text.Text;
import scala.jdk.javaapi.CollectionConverters;

/** Finds the columns of a data frame by name, nested ones too, and checks their types. */
public final class Columns {
  private Columns() {}

  /** A column that has a point in its own name goes before a nested one. */
  private static List<String> path(StructType schema, String name) {
    return List.of(schema.fieldNames()).contains(name)
        ? List.of(name)
        : CollectionConverters.asJava(UnresolvedAttribute.parseAttributeName(name));
  }

  private static StructField field(StructType schema, String name) {
    StructField found = new StructField("", schema, false, Metadata.empty());
    for (String part : path(schema, name)) {
      List<StructField> fields =
          found.dataType() instanceof StructType struct ? List.of(struct.fields()) : List.of();
      found =
          fields.stream()
              .filter(field -> field.name().equalsIgnoreCase(part))
              .min(Comparator.comparing(field -> !field.name().equals(part)))
              .orElseThrow(
                  () ->
                      new InputException(
                          "the data has no column "
                              + Text.quoted(name)
                              + ". Its columns are "
                              + Text.listed(List.of(schema.fieldNames()))
                              + "."));
    }
    return found;
  }

  /** Returns a frame's columns, each named by its position. */
  public static Column[] of(Frame frame, StructType schema) {
    List<String> names = frame.columns();
    Column[] columns =
        IntStream.range(0, names.size())
            .mapToObj(
                k ->
                    functions.col(
                        path(schema, names.get(k)).stream()
                            .map(part -> "`" + part.replace("`", "``") + "`")
                            .collect(Collectors.joining("."))))
            .toArray(Column[]::new);
    // An id is only shown, and not every type can be hashed.
    Arrays.setAll(
        columns,
        k ->
            (k == columns.length - 1 && !frame.id().isEmpty()
                    ? columns[k].cast(DataTypes.StringType)
                    : columns[k])
                .as("_" + k));
    return columns;
  }

  public static boolean holdsVectors(StructType schema, String column) {
    return field(schema, column).dataType().equals(SQLDataTypes.VectorType());
  }

  public static boolean holdsNumbers(StructType schema, String column) {
    return field(schema, column).dataType() instanceof NumericType;
  }

  public static void check(Frame frame, StructType schema) {
    for (String column : frame.inputs()) {
      if (!holdsVectors(schema, column) && (frame.alone() || !isPlain(schema, column))) {
        throw miscast(
            schema, column, frame.alone() ? "a vector" : "a vector, a number or a string");
      }
    }
    if (!frame.weight().isEmpty()) {
      checkNumbers(schema, frame.weight());
    }
    if (!frame.id().isEmpty()) {
      field(schema, frame.id());
    }
  }

  public static void checkNumbers(StructType schema, String column) {
    if (!holdsNumbers(schema, column)) {
      throw miscast(schema, column, "double");
    }
  }

  public static void checkPlain(StructType schema, String column) {
    if (!isPlain(schema, column)) {
      throw miscast(schema, column, "a number or a string");
    }
  }

  private static boolean isPlain(StructType schema, String column) {
    DataType type = field(schema, column).dataType();
    return type instanceof NumericType
        || type instanceof StringType
        || Set.of(DataTypes.BooleanType, DataTypes.DateType).contains(type);
  }

  private static InputException miscast(StructType schema, String column, String wanted) {
    return new InputException(
        "column "
            + Text.quoted(column)
            + " is of the type "
            + field(schema, column).dataType().simpleString()
            + ". Cast it to "
            + wanted
            + ".");
  }

  /** Refuses vectors whose size in the schema is not the one given. */
  public static void checkSizes(Frame frame, StructType schema, int[] sizes) {
    for (int k = 0; k < sizes.length; k++) {
      String column = frame.inputs().get(k);
      int size =
          holdsVectors(schema, column)
              ? AttributeGroup.fromStructField(field(schema, column)).size()
              : -1;
      if (size >= 0 && sizes[k] >= 0 && size != sizes[k]) {
        throw RowCells.wrongSize(column, size, sizes[k]);
      }
    }
  }

  /**
   * Returns the types of the inputs, as far as the schema has them. An index of categories is no
   * quantity.
   */
  public static Map<String, ColumnType> types(Frame frame, StructType schema) {
    Map<String, ColumnType> types = new HashMap<>();
    for (String column : frame.inputs()) {
      if (holdsVectors(schema, column)) {
        types.put(column, ColumnType.VECTOR);
      } else if (holdsNumbers(schema, column)) {
        types.put(
            column,
            Attribute.fromStructField(field(schema, column)).isNominal()
                ? ColumnType.CATEGORY
                : ColumnType.NUMBER);
      }
    }
    return types;
  }
}
