package org.gramian.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.predict.AnswerStream;
import org.gramian.data.internal.predict.Answering;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.TableBuilder;

/**
 * Predicts the records of a source a batch at a time, so that its size does not matter. Each record
 * gets a prediction, in order.
 */
public final class PredictionStream implements Closeable {
  private final AnswerStream answers;
  private Answering.Answered batch;
  private int current = -1;

  PredictionStream(AnswerStream answers) {
    this.answers = answers;
    this.batch = new Answering.Answered(new TableBuilder(header()).build(), List.of());
  }

  /** Returns the id column that the source names, or else training's if the source has it too. */
  public Optional<String> idColumn() {
    return answers.id().map(ColumnRef::name);
  }

  /**
   * Moves to the next record, and says whether there is one.
   *
   * @throws InputException for a bad row, or with the last batch if a whole column cannot be what
   *     the model expects
   */
  public boolean next() throws IOException {
    if (++current < batch.answers().size()) {
      return true;
    }
    Optional<Answering.Answered> next = answers.next(row -> {});
    batch = next.orElse(batch);
    current = next.isPresent() ? 0 : batch.answers().size();
    return next.isPresent();
  }

  /** Says whether {@link #next} will return without waiting for the source. */
  public boolean ready() {
    return current + 1 < batch.answers().size() || answers.ended();
  }

  /** Returns the current record's id, if there is an id column. */
  public Optional<String> id() {
    return answers.id().map(column -> row().text(column.position()));
  }

  /** Returns the current record's prediction. */
  public Prediction prediction() {
    return new Prediction(batch.answers().get(current));
  }

  Row row() {
    return batch.table().record(current);
  }

  Header header() {
    return answers.header();
  }

  @Override
  public void close() throws IOException {
    answers.close();
  }
}
