package org.gramian.spark.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.gramian.InputException;
import org.gramian.internal.text.Text;

/** The columns that a model adds to a data frame. One with an empty name is left out. */
public final class Outputs {
  private final Map<Predictor.Output, String> names = new EnumMap<>(Predictor.Output.class);

  public Outputs with(Predictor.Output output, String name) {
    if (!name.isEmpty()) {
      names.put(output, name);
    }
    return this;
  }

  public List<Predictor.Output> list() {
    return List.copyOf(names.keySet());
  }

  public StructType after(StructType schema) {
    StructType longer = schema;
    for (Map.Entry<Predictor.Output, String> output : names.entrySet()) {
      if (List.of(longer.fieldNames()).contains(output.getValue())) {
        throw new InputException(
            "the data already has a column "
                + Text.quoted(output.getValue())
                + ". Drop it, or give the output another name.");
      }
      longer =
          longer.add(
              output.getValue(),
              switch (output.getKey()) {
                case SCORES, PROBABILITIES -> SQLDataTypes.VectorType();
                case NUMBER -> DataTypes.DoubleType;
                case NAME -> DataTypes.StringType;
              },
              false);
    }
    return longer;
  }
}
