package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.table.Column;
import org.gramian.internal.gram.EvenSample;

/**
 * All the rows of a source, with a model's predictions for them.
 *
 * @param target is present if the rows have one
 */
record Scored(
    Header header, List<Row> rows, List<Prediction> predictions, Optional<Column> target) {
  static Scored read(Model model, DataSource source, Resources resources) throws IOException {
    try (PredictionStream stream = model.predict(source, resources)) {
      List<Row> rows = new ArrayList<>();
      List<Prediction> predictions = new ArrayList<>();
      while (stream.next()) {
        rows.add(stream.row());
        predictions.add(stream.prediction());
      }
      Header header = stream.header();
      if (rows.isEmpty()) {
        throw new InputException(header.source() + " has no rows. Give it at least one.");
      }
      Optional<Column> target =
          PredictionStream.named(source.settings(), Role.TARGET)
              .or(header::ownTarget)
              .or(() -> header.spelling(model.target()))
              .map(name -> Column.in(header, name, "to compare the predictions with"))
              .filter(
                  column -> rows.stream().anyMatch(row -> !row.text(column.position()).isEmpty()));
      return new Scored(header, rows, predictions, target);
    }
  }

  /** Returns up to this many evenly spaced rows. */
  Scored sample(int most) {
    int[] kept = EvenSample.positions(rows.size(), most).toArray();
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
