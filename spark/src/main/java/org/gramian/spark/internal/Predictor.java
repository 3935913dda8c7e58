package org.gramian.spark.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.machine.Expansion;
import org.gramian.model.Classification;
import org.jspecify.annotations.Nullable;

/**
 * Adds a model's answers to the rows of a partition, a batch at a time.
 *
 * @param outputs those to add, in their order
 */
public record Predictor(Broadcast<byte[]> model, Inputs inputs, List<Predictor.Output> outputs)
    implements MapPartitionsFunction<Row, Row> {
  private static final int BATCH = 1024;

  /** A column of answers. */
  public enum Output {
    SCORES,
    PROBABILITIES,
    NUMBER,
    /** The class, where not all classes are numbers. */
    NAME
  }

  @Override
  public Iterator<Row> call(Iterator<Row> rows) {
    ModelParts parts = Wire.model(model.value());
    Preprocessing.Encoder encoder = parts.preprocessing().in(inputs.header());
    Remarks remarks = new Remarks();
    return new Iterator<>() {
      private Iterator<Row> ready = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        return ready.hasNext() || rows.hasNext();
      }

      @Override
      public Row next() {
        if (!ready.hasNext()) {
          List<Row> batch = new ArrayList<>();
          while (batch.size() < BATCH && rows.hasNext()) {
            // Spark may reuse a row for the next one.
            batch.add(rows.next().copy());
          }
          ready = answered(batch, parts, encoder, remarks).iterator();
          if (!rows.hasNext()) {
            remarks.report(Log.LISTENER);
          }
        }
        return ready.next();
      }
    };
  }

  private List<Row> answered(
      List<Row> batch, ModelParts parts, Preprocessing.Encoder encoder, Remarks remarks) {
    Table table = parts.reading(inputs.table(batch));
    List<Example> examples =
        table.rows().stream()
            .map(
                row ->
                    inputs.reading(batch.get(row.position()), () -> encoder.encode(row, remarks)))
            .toList();
    examples.forEach(example -> parts.inputCheck().check(example, remarks));
    return parts
        .expansion()
        .map(
            examples,
            Resources.defaults().threads(1),
            (values, k) -> answered(batch.get(k), parts.output(), values));
  }

  private Row answered(Row row, ModelParts.Output kind, double[] values) {
    inputs.reading(row, () -> Expansion.finite(values));
    List<@Nullable Object> cells = new ArrayList<>();
    for (int column = 0; column < row.size(); column++) {
      cells.add(row.get(column));
    }
    if (kind instanceof ModelParts.Classes classes) {
      Classification<Label> answer = classes.scheme().classify(classes.labels(), values);
      outputs.forEach(output -> cells.add(cell(output, classes.labels(), answer)));
    } else {
      outputs.forEach(output -> cells.add(((ModelParts.Quantity) kind).scale().invert(values[0])));
    }
    return RowFactory.create(cells.toArray());
  }

  private static Object cell(Output output, List<Label> labels, Classification<Label> answer) {
    return switch (output) {
      // The classes of a LIBSVM file keep their own order, and Spark expects them sorted.
      case SCORES -> Vectors.dense(labels.stream().sorted().mapToDouble(answer::score).toArray());
      case PROBABILITIES ->
          Vectors.dense(labels.stream().sorted().mapToDouble(answer::probability).toArray());
      case NUMBER -> Double.parseDouble(answer.label().toString());
      case NAME -> answer.label().toString();
    };
  }
}
