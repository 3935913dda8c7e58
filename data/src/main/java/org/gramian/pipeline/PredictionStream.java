package org.gramian.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Remedies;
import org.gramian.data.internal.read.Batches;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * Predicts the records of a source a batch at a time, so that its size does not matter. Each record
 * gets a prediction, in order.
 */
public final class PredictionStream implements Closeable {
  private static final int BATCH = 4096;

  /** In characters, nodes and edges: long sequences come in smaller batches. */
  private static final int BATCH_SIZE = 16 << 20;

  private final Batches batches;
  private final Listener listener;
  private final Answering answering;
  private final Optional<ColumnRef> id;
  private Answering.Answered batch;
  private int current = -1;

  PredictionStream(Model model, Source source, Resources resources) throws IOException {
    this.listener = resources.listener();
    this.batches = new Batches(asInTraining(source, model), model.settings(), BATCH, BATCH_SIZE);
    try {
      checkColumns(model, source, header());
      this.answering = new Answering(model, header(), source.skipsBadRows(), resources);
      this.id =
          source
              .column(Role.ID)
              .or(() -> model.parts().columns().id().flatMap(header()::spelling))
              .or(() -> header().own(Role.ID))
              .map(name -> ColumnRef.in(header(), name, "to take as the id"));
    } catch (InputException e) {
      batches.close();
      throw e;
    }
    this.batch = new Answering.Answered(new TableBuilder(header()).build(), List.of());
  }

  private static Source asInTraining(Source given, Model model) {
    Source source =
        model.parts().columns().unnamed() > 0
            ? given.positional()
            : given.header(given.header().orElse(true));
    if (model.parts().preprocessing().takesMatrix() && source.format().isEmpty()) {
      source = source.format(Format.MATRIX);
    }
    String nodeAttribute = model.settings().get(Remedies.NODE_ATTRIBUTE.name());
    if (nodeAttribute != null && source.nodeAttribute().isEmpty()) {
      source = source.nodeAttribute(nodeAttribute);
    }
    String edgeAttribute = model.settings().get(Remedies.EDGE_ATTRIBUTE.name());
    return edgeAttribute != null && source.edgeAttribute().isEmpty()
        ? source.edgeAttribute(edgeAttribute)
        : source;
  }

  static void checkColumns(Model model, Source source, Header header) {
    ModelParts.Columns trained = model.parts().columns();
    int width = header.width();
    boolean lacksOnlyLast =
        width == trained.unnamed() - 1
            && trained.target().equals(String.valueOf(trained.unnamed()));
    if (trained.unnamed() > 0
        && header.shape() == Header.Shape.UNTITLED_TABLE
        && width != trained.unnamed()
        && !lacksOnlyLast) {
      throw new InputException(
          header.source()
              + " has "
              + Numbers.count(width, "column", "columns")
              + ", and the training data had "
              + trained.unnamed()
              + ". Without a header they go by position, so keep them all, with the target's empty if need be.");
    }
    model.parts().preprocessing().in(header);
    for (String column : model.columns()) {
      if (source.roles().entrySet().stream()
          .anyMatch(
              role ->
                  role.getValue() == Role.IGNORED
                      && header.spelling(role.getKey()).equals(header.spelling(column)))) {
        throw new InputException(
            "the model reads column "
                + Text.quoted(column)
                + ", so it cannot be ignored. Train without it.");
      }
    }
  }

  /** Returns the id column that the source names, or else training's if the source has it too. */
  public Optional<String> idColumn() {
    return id.map(ColumnRef::name);
  }

  /**
   * Moves to the next record, and says whether there is one.
   *
   * @throws InputException for a bad row, or with the last batch if a whole column cannot be what
   *     the model expects
   */
  public boolean next() throws IOException {
    return ++current < batch.predictions().size() || nextBatch(row -> {});
  }

  /** Says whether {@link #next} will return without waiting for the source. */
  public boolean ready() {
    return current + 1 < batch.predictions().size() || batches.ended();
  }

  /** Returns the current record's id, if there is an id column. */
  public Optional<String> id() {
    return id.map(column -> row().text(column.position()));
  }

  /** Returns the current record's prediction. */
  public Prediction prediction() {
    return batch.predictions().get(current);
  }

  Row row() {
    return batch.table().record(current);
  }

  Header header() {
    return batches.header();
  }

  /** Hands over each batch whose rows have passed a further check. */
  void drain(Consumer<Row> check, Consumer<Answering.Answered> action) throws IOException {
    while (nextBatch(check)) {
      action.accept(batch);
    }
  }

  private boolean nextBatch(Consumer<Row> check) throws IOException {
    current = 0;
    while (!batches.ended()) {
      Table table = batches.next();
      batch = answering.answer(table, check, batches.ended());
      if (table.records() > 0) {
        return true;
      }
      if (table.recordNumber(0) == 1) {
        listener.note("Warning: " + header().source() + " has no rows, so nothing is predicted.");
      }
    }
    current = batch.predictions().size();
    return false;
  }

  @Override
  public void close() throws IOException {
    batches.close();
  }
}
