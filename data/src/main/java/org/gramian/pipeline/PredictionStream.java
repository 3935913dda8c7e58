package org.gramian.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Rows;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Predicts the rows of a source a batch at a time, so that its size does not matter. */
public final class PredictionStream implements Closeable {

  private static final int BATCH = 4096;

  /** In characters, nodes and edges: long sequences come in smaller batches. */
  private static final int BATCH_SIZE = 16 << 20;

  private final Model model;
  private final SourceReader reader;
  private final boolean skipsBadRows;
  private final Resources resources;
  private final Optional<Column> id;

  private boolean finished;
  private List<Row> rows = List.of();
  private List<Prediction> predictions = List.of();
  private long[] numbers = {};
  private int current = -1;

  PredictionStream(Model model, Source source, Resources resources) throws IOException {
    this.model = model;
    this.resources = resources;
    ModelParts.Columns trained = model.parts().columns();
    this.skipsBadRows = source.skipsBadRows();
    this.reader = new SourceReader(asInTraining(source, model), model.settings());
    try {
      checkColumns(source, trained);
      this.id =
          named(source, Role.ID)
              .or(() -> trained.id().flatMap(reader.header()::spelling))
              .or(reader.header()::ownId)
              .map(name -> Column.in(reader.header(), name, "to take as the id"));
    } catch (InputException e) {
      reader.close();
      throw e;
    }
  }

  private static Source asInTraining(Source given, Model model) {
    Source source = model.parts().columns().unnamed() == 0 ? given : given.noHeader();
    if (model.parts().preprocessing().takesMatrix() && source.format().isEmpty()) {
      source = source.format(Format.MATRIX);
    }
    String nodeAttribute = model.settings().get(Header.NODE_ATTRIBUTE);
    if (nodeAttribute != null && source.nodeAttribute().isEmpty()) {
      source = source.nodeAttribute(nodeAttribute);
    }
    String edgeAttribute = model.settings().get(Header.EDGE_ATTRIBUTE);
    return edgeAttribute != null && source.edgeAttribute().isEmpty()
        ? source.edgeAttribute(edgeAttribute)
        : source;
  }

  private void checkColumns(Source source, ModelParts.Columns trained) {
    Header header = reader.header();
    int width = header.width();
    boolean lacksOnlyLast =
        width == trained.unnamed() - 1
            && trained.target().equals(String.valueOf(trained.unnamed()));
    if (trained.unnamed() > 0 && header.isTable() && width != trained.unnamed() && !lacksOnlyLast) {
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

  static Optional<String> named(Source source, Role role) {
    return source.roles().keySet().stream()
        .filter(name -> source.roles().get(name) == role)
        .findFirst();
  }

  /** Returns the id column that the source names, or else training's if the source has it too. */
  public Optional<String> idColumn() {
    return id.map(Column::name);
  }

  /** Moves to the next row, and says whether there is one. */
  public boolean next() throws IOException {
    return ++current < rows.size() || nextBatch(row -> {});
  }

  /** Returns the current row's id, if there is an id column. */
  public Optional<String> id() {
    return id.map(column -> rows.get(current).text(column.position()));
  }

  /** Returns the current row's prediction. */
  public Prediction prediction() {
    return predictions.get(current);
  }

  Row row() {
    return rows.get(current);
  }

  long rowNumber() {
    return numbers[current];
  }

  Header header() {
    return reader.header();
  }

  /** Adds all the rows to a tally, and says whether there were any. */
  boolean drainInto(Evaluation.Tally tally) throws IOException {
    boolean any = false;
    while (nextBatch(tally::check)) {
      tally.add(rows, predictions);
      any = true;
    }
    return any;
  }

  private boolean nextBatch(Consumer<Row> check) throws IOException {
    current = 0;
    do {
      LongStream.Builder read = LongStream.builder();
      rows = reader.next(BATCH, BATCH_SIZE, read);
      numbers = read.build().toArray();
      if (rows.isEmpty()) {
        finish();
        return false;
      }
      rows = skipsBadRows ? usable(rows, check) : rows;
    } while (rows.isEmpty());
    predictions = model.predict(reader.header(), rows, resources, reader.remarks());
    return true;
  }

  private List<Row> usable(List<Row> all, Consumer<Row> check) {
    Preprocessing.Encoder encoder = model.parts().preprocessing().in(reader.header());
    int[] kept =
        Rows.passing(
            all,
            check.andThen(row -> encoder.encode(row, new Remarks())),
            resources.threads(),
            reader.remarks());
    long[] before = numbers;
    numbers = Arrays.stream(kept).mapToLong(row -> before[row]).toArray();
    return Arrays.stream(kept).mapToObj(all::get).toList();
  }

  private void finish() {
    if (!finished) {
      finished = true;
      if (reader.rowNumber() == 0) {
        reader
            .remarks()
            .note(
                "Warning: " + reader.header().source() + " has no rows, so nothing is predicted.");
      }
      reader.remarks().report(resources.listener());
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
