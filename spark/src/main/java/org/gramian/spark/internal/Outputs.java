package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.attribute.NominalAttribute;
import org.apache.spark.ml.attribute.NumericAttribute;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.internal.text.Text;

/** The columns that a model adds to a data frame. One with an empty name is left out. */
public final class Outputs {
  private final List<String> classes;
  private final Map<Kind, String> names = new EnumMap<>(Kind.class);

  /** A column of answers. */
  public enum Kind {
    SCORES,
    PROBABILITIES,
    QUANTITY,
    /** A class that is a number. */
    CLASS,
    /** A class that is text. */
    NAME
  }

  /** Takes the model's classes, if they are known. */
  public Outputs(List<String> classes) {
    this.classes = classes;
  }

  public Outputs with(Kind kind, String name) {
    if (!name.isEmpty()) {
      names.put(kind, name);
    }
    return this;
  }

  private StructField field(Kind kind, String name) {
    return switch (kind) {
      case SCORES, PROBABILITIES ->
          (classes.isEmpty() ? new AttributeGroup(name) : new AttributeGroup(name, classes.size()))
              .toStructField();
      case QUANTITY -> NumericAttribute.defaultAttr().withName(name).toStructField();
      case CLASS ->
          areIndices()
              ? NominalAttribute.defaultAttr()
                  .withName(name)
                  .withNumValues(classes.size())
                  .toStructField()
              : new StructField(name, DataTypes.DoubleType, false, Metadata.empty());
      case NAME -> new StructField(name, DataTypes.StringType, false, Metadata.empty());
    };
  }

  /** Spark takes a nominal column to hold 0, 1, 2 and so on. */
  private boolean areIndices() {
    return !classes.isEmpty()
        && Arrays.equals(
            classes.stream().mapToDouble(Double::parseDouble).sorted().toArray(),
            IntStream.range(0, classes.size()).asDoubleStream().toArray());
  }

  public StructType after(StructType schema) {
    StructType longer = schema;
    for (Map.Entry<Kind, String> output : names.entrySet()) {
      if (Arrays.stream(longer.fieldNames()).anyMatch(output.getValue()::equalsIgnoreCase)) {
        throw new InputException(
            "the data already has a column "
                + Text.quoted(output.getValue())
                + ". Drop it, or give the output another name.");
      }
      longer = longer.add(field(output.getKey(), output.getValue()));
    }
    return longer;
  }

  /** Adds them as expressions, so that the other columns keep their identity and their metadata. */
  public Dataset<Row> added(
      Dataset<?> data, Column[] inputs, Function<List<Kind>, Predictor> predictor) {
    StructType answers = after(new StructType());
    String all = Identifiable.randomUID("gramian");
    Column answer =
        functions
            .udf(predictor.apply(List.copyOf(names.keySet())), answers)
            .withName("gramian")
            .asNonNullable()
            .apply(functions.struct(inputs));
    return data.withColumn(all, answer)
        .select(
            Stream.concat(
                    Stream.of(functions.col("*")),
                    Arrays.stream(answers.fields())
                        .map(
                            field ->
                                functions
                                    .col(all)
                                    .getField(field.name())
                                    .as(field.name(), field.metadata())))
                .toArray(Column[]::new))
        .drop(all);
  }
}
