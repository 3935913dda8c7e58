package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;

/**
 * All the rows of a source, with a model's predictions for them.
 *
 * @param target is present if the rows have one
 */
record Scored(
    Header header, List<Row> rows, List<Prediction> predictions, Optional<Target> target) {
  static Scored read(Model model, DataSource source, Resources resources) throws IOException {
    try (PredictionStream stream = model.predict(source, resources)) {
      Header header = stream.header();
      Optional<Target> named =
          source
              .settings()
              .column(Role.TARGET)
              .or(() -> header.own(Role.TARGET))
              .or(() -> header.spelling(model.target()))
              .map(
                  name ->
                      model.target(ColumnRef.in(header, name, "to compare the predictions with")));
      List<Row> rows = new ArrayList<>();
      List<Prediction> predictions = new ArrayList<>();
      stream.drain(
          row -> {},
          batch -> {
            rows.addAll(batch.table().rows());
            predictions.addAll(batch.ofRows());
          });
      if (rows.isEmpty()) {
        throw new InputException(header.source() + " has no rows. Give it at least one.");
      }
      Scored all =
          new Scored(
              header,
              rows,
              predictions,
              named.filter(
                  own ->
                      rows.stream().anyMatch(row -> !row.text(own.column().position()).isEmpty())));
      return source.settings().skipsBadRows() && all.target.isPresent()
          ? all.withTargets(model, resources.listener())
          : all;
    }
  }

  private Scored withTargets(Model model, Listener listener) {
    Remarks remarks = new Remarks();
    IntStream.Builder kept = IntStream.builder();
    for (int row = 0; row < rows.size(); row++) {
      try {
        target.orElseThrow().check(rows.get(row), !model.learner().classifies());
        kept.add(row);
      } catch (BadRecord e) {
        remarks.skip(e);
      }
    }
    Scored some = only(kept.build().toArray());
    if (some.rows.isEmpty()) {
      throw new InputException(
          Message.of(
              header.source(),
              " has only bad rows. The first: ",
              remarks.firstSkip().orElseThrow()));
    }
    remarks.report(listener);
    return some;
  }

  /** Returns up to this many evenly spaced rows. */
  Scored sample(int most) {
    return only(EvenSample.positions(rows.size(), most).toArray());
  }

  private Scored only(int[] kept) {
    return new Scored(
        header,
        Arrays.stream(kept).mapToObj(rows::get).toList(),
        Arrays.stream(kept).mapToObj(predictions::get).toList(),
        target);
  }

  List<Example> examples(Model model, Resources resources) {
    return model
        .parts()
        .preprocessing()
        .in(header)
        .encode(rows, resources.threads(), new Remarks());
  }

  /** Scores any predictions for these rows, which must have targets. */
  Evaluation evaluate(Model model, List<Prediction> answers) {
    Evaluation.Tally tally =
        new Evaluation.Tally(target.orElseThrow(), model.learner().classifies());
    tally.add(rows, answers);
    return tally.evaluation();
  }
}
