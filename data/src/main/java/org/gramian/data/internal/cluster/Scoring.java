package org.gramian.data.internal.cluster;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.predict.Answer;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.machine.Expansion;
import org.gramian.model.Classification;

/** A model's answers for the rows of a {@link Frame}, one at a time. Any threads may ask. */
public final class Scoring {
  private final ModelParts model;

  /** The classes of a LIBSVM file keep their own order. */
  private final List<Label> sorted;

  /** One row's answer. The arrays are over the sorted classes, and are made when asked for. */
  public record Result(
      double value, String label, Supplier<double[]> scores, Supplier<double[]> probabilities) {}

  public Scoring(byte[] file) {
    this.model = Wire.model(file);
    this.sorted = model.classes().stream().sorted().toList();
  }

  /**
   * Returns what answers a frame's rows, and collects what it notices in them.
   *
   * @param threshold the score above which the later of two classes is predicted, or NaN
   */
  public Function<Frame.Cells, Result> over(Frame frame, double threshold, Remarks remarks) {
    // The frame has the model's columns in their order, perhaps under other names.
    Header header =
        new Frame(
                frame.alone() ? frame.inputs() : model.preprocessing().columns(),
                frame.alone(),
                "",
                "",
                frame.id())
            .header();
    Preprocessing.Encoder encoder = model.preprocessing().in(header);
    return cells ->
        frame.reading(
            header,
            List.of(cells),
            table -> {
              Row row = model.reading(table).rows().get(0);
              Example example = encoder.encode(row, remarks);
              model.fitted().inputCheck().check(example, remarks);
              double[] values = model.expansion().values(example);
              if (!Expansion.areFinite(values)) {
                throw row.place().error(Expansion.TOO_LARGE);
              }
              Answer answer = Answer.of(model.output(), values);
              return new Result(
                  answer.value(),
                  sorted.isEmpty() ? "" : label(answer.classification(), threshold).toString(),
                  () -> sorted.stream().mapToDouble(answer.classification()::score).toArray(),
                  () ->
                      sorted.stream().mapToDouble(answer.classification()::probability).toArray());
            });
  }

  private Label label(Classification<Label> answer, double threshold) {
    return Double.isNaN(threshold)
        ? answer.label()
        : sorted.get(answer.score(sorted.get(1)) > threshold ? 1 : 0);
  }
}
