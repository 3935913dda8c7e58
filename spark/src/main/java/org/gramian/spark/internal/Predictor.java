package org.gramian.spark.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.gramian.data.internal.cluster.Scoring;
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
    Scoring<Row> scoring = new Scoring<>(model.value(), inputs);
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
          List<Scoring.Result> results = scoring.of(batch);
          ready =
              IntStream.range(0, batch.size())
                  .mapToObj(k -> answered(batch.get(k), results.get(k)))
                  .iterator();
          if (!rows.hasNext()) {
            scoring.report(Log.LISTENER);
          }
        }
        return ready.next();
      }
    };
  }

  private Row answered(Row row, Scoring.Result result) {
    List<@Nullable Object> cells = new ArrayList<>();
    for (int column = 0; column < row.size(); column++) {
      cells.add(row.get(column));
    }
    outputs.forEach(output -> cells.add(cell(output, result)));
    return RowFactory.create(cells.toArray());
  }

  private static Object cell(Output output, Scoring.Result result) {
    return switch (output) {
      case SCORES -> Vectors.dense(result.scores().get());
      case PROBABILITIES -> Vectors.dense(result.probabilities().get());
      case NUMBER -> result.label().isEmpty() ? result.value() : Double.parseDouble(result.label());
      case NAME -> result.label();
    };
  }
}
