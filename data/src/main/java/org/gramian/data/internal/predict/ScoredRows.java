package org.gramian.data.internal.predict;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.gram.EvenSample;

/**
 * All the rows of a source, with a model's predictions for them.
 *
 * @param truth is present if the rows have targets
 */
public record ScoredRows(
    Header header, List<Row> rows, List<Answer> answers, Optional<Truth> truth) {
  public static ScoredRows read(ModelParts model, Source source, Resources resources)
      throws IOException {
    try (AnswerStream stream = new AnswerStream(model, source, resources)) {
      Header header = stream.header();
      Optional<Target> named =
          stream
              .ownTarget()
              .or(() -> header.spelling(model.columns().target()))
              .map(stream::target);
      List<Row> rows = new ArrayList<>();
      List<Answer> answers = new ArrayList<>();
      stream.drain(
          row -> {},
          (some, answered) -> {
            rows.addAll(some);
            answers.addAll(answered);
          });
      if (rows.isEmpty()) {
        throw new InputException(header.source() + " has no rows. Give it at least one.");
      }
      Optional<Target> target =
          named.filter(
              own -> rows.stream().anyMatch(row -> !row.text(own.column().position()).isEmpty()));
      ScoredRows all = new ScoredRows(header, rows, answers, Optional.empty());
      ScoredRows usable =
          source.skipsBadRows() && target.isPresent()
              ? all.withTargets(model, target.get(), resources.listener())
              : all;
      return new ScoredRows(
          header,
          usable.rows,
          usable.answers,
          target.map(
              own ->
                  Truth.of(
                      model.learner(),
                      model.positiveClass(),
                      own,
                      usable.rows,
                      resources.listener())));
    }
  }

  private ScoredRows withTargets(ModelParts model, Target target, Listener listener) {
    Remarks remarks = new Remarks();
    IntStream.Builder kept = IntStream.builder();
    for (int row = 0; row < rows.size(); row++) {
      try {
        target.check(rows.get(row), !model.learner().classifies());
        kept.add(row);
      } catch (BadRecord e) {
        remarks.skip(e);
      }
    }
    ScoredRows some = only(kept.build().toArray());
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
  public ScoredRows sample(int most) {
    return only(EvenSample.positions(rows.size(), most).toArray());
  }

  private ScoredRows only(int[] kept) {
    return new ScoredRows(
        header,
        Fold.select(rows, kept),
        Fold.select(answers, kept),
        truth.map(all -> all.of(kept)));
  }

  public List<Example> examples(ModelParts model, Resources resources) {
    return model.preprocessing().in(header).encode(rows, resources.threads(), new Remarks());
  }
}
