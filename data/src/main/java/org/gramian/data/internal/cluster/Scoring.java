package org.gramian.data.internal.cluster;

import java.util.List;
import java.util.function.Supplier;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.Expansion;

/** A model's answers for the rows of one partition, on the calling thread. */
public final class Scoring<R> {
  private final ModelParts model;
  private final DataFrame<R> frame;
  private final Remarks remarks = new Remarks();

  /** One row's answer. The arrays are over the sorted classes, and are made when asked for. */
  public record Result(
      double value, String label, Supplier<double[]> scores, Supplier<double[]> probabilities) {}

  public Scoring(byte[] file, DataFrame<R> frame) {
    this.model = Wire.model(file);
    this.frame = frame;
  }

  public List<Result> of(List<R> rows) {
    List<Example> examples =
        frame.encode(rows, model.reading(frame.table(rows)), model.preprocessing(), remarks);
    examples.forEach(example -> model.fitted().inputCheck().check(example, remarks));
    // The classes of a LIBSVM file keep their own order.
    List<Label> sorted = model.classes().stream().sorted().toList();
    return model
        .expansion()
        .map(
            examples,
            Resources.defaults().threads(1),
            (values, k) -> {
              Answer answer =
                  Answer.of(
                      model.output(), frame.reading(rows.get(k), () -> Expansion.finite(values)));
              return new Result(
                  answer.value(),
                  sorted.isEmpty() ? "" : answer.classification().label().toString(),
                  () -> sorted.stream().mapToDouble(answer.classification()::score).toArray(),
                  () ->
                      sorted.stream().mapToDouble(answer.classification()::probability).toArray());
            });
  }

  /** Tells what was noticed in all the rows so far. */
  public void report(Listener listener) {
    remarks.report(listener);
  }
}
