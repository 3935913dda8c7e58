package org.gramian.spark.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.util.TaskCompletionListener;
import org.gramian.data.internal.cluster.Frame;
import org.gramian.data.internal.cluster.Scoring;
import org.gramian.data.internal.io.Remarks;
import org.jspecify.annotations.Nullable;

/** A model's answers for one row. Each task has a copy. */
public final class Predictor implements UDF1<Row, Row> {
  private static final long serialVersionUID = 1L;

  private final Broadcast<ModelBytes> model;
  private final Frame frame;
  private final int[] sizes;
  private final double threshold;
  private final Outputs.Kind[] outputs;
  private transient volatile @Nullable Function<Frame.Cells, Scoring.Result> scoring;

  /** Takes NaN for the threshold if the model is to decide. */
  public Predictor(
      Broadcast<ModelBytes> model,
      Frame frame,
      int[] sizes,
      double threshold,
      List<Outputs.Kind> outputs) {
    this.model = model;
    this.frame = frame;
    this.sizes = sizes;
    this.threshold = threshold;
    this.outputs = outputs.toArray(Outputs.Kind[]::new);
  }

  private Function<Frame.Cells, Scoring.Result> scoring() {
    Function<Frame.Cells, Scoring.Result> ready = scoring;
    if (ready == null) {
      Remarks remarks = new Remarks();
      ready = model.value().scoring().over(frame, threshold, remarks);
      scoring = ready;
      // The driver answers the rows of a small local table itself, outside any task.
      Optional.ofNullable(TaskContext.get())
          .ifPresent(
              task ->
                  task.addTaskCompletionListener(
                      (TaskCompletionListener) ended -> remarks.report(Log.LISTENER)));
    }
    return ready;
  }

  @Override
  public Row call(Row row) {
    Scoring.Result result = scoring().apply(new RowCells(row, frame, sizes));
    return RowFactory.create(Arrays.stream(outputs).map(output -> cell(output, result)).toArray());
  }

  private static Object cell(Outputs.Kind output, Scoring.Result result) {
    return switch (output) {
      case SCORES -> Vectors.dense(result.scores().get());
      case PROBABILITIES -> Vectors.dense(result.probabilities().get());
      case QUANTITY -> result.value();
      case CLASS -> Double.parseDouble(result.label());
      case NAME -> result.label();
    };
  }
}
