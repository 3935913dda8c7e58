package org.gramian.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.data.DataSource;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.RowReader;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Column;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Predicts the rows of a source a batch at a time, so that its size does not matter. */
public final class PredictionStream implements Closeable {
  private static final int BATCH = 4096;

  private final Model model;
  private final RowReader reader;
  private final Resources resources;
  private final Optional<Column> id;
  private final NewCategories newCategories = new NewCategories();
  private boolean finished;
  private List<Row> rows = List.of();
  private List<Prediction> predictions = List.of();
  private int current = -1;

  PredictionStream(Model model, DataSource source, Resources resources) throws IOException {
    this.model = model;
    this.resources = resources;
    ModelParts.Columns trained = model.parts().columns();
    boolean matrix = model.parts().preprocessing().takesMatrix() && source.format().isEmpty();
    DataSource formatted = matrix ? source.format(Format.MATRIX) : source;
    this.reader = new SourceReader(trained.unnamed() == 0 ? formatted : formatted.noHeader());
    try {
      checkColumns(source, trained);
      this.id =
          named(source, Role.ID)
              .or(() -> trained.id().filter(reader.header().names()::contains))
              .map(name -> Column.in(reader.header(), name, "to take as the id"));
    } catch (InputException e) {
      reader.close();
      throw e;
    }
  }

  private void checkColumns(DataSource source, ModelParts.Columns trained) {
    Header header = reader.header();
    int width = header.width();
    boolean lacksOnlyLast =
        width == trained.unnamed() - 1
            && trained.target().equals(String.valueOf(trained.unnamed()));
    if (trained.unnamed() > 0
        && !header.hasVectors()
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
      if (source.roles().get(column) == Role.IGNORED) {
        throw new InputException(
            "the model reads column "
                + Text.quoted(column)
                + ", so it cannot be ignored. Train without it.");
      }
    }
  }

  static Optional<String> named(DataSource source, Role role) {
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
    return ++current < rows.size() || nextBatch();
  }

  /** Returns the current row's id, if there is an id column. */
  public Optional<String> id() {
    return id.map(column -> rows.get(current).text(column.position()));
  }

  /** Returns the current row's prediction. */
  public Prediction prediction() {
    return predictions.get(current);
  }

  Header header() {
    return reader.header();
  }

  /** Adds all the rows to a tally, and says whether there were any. */
  boolean drainInto(Evaluation.Tally tally) throws IOException {
    boolean any = false;
    while (nextBatch()) {
      tally.add(rows, predictions);
      any = true;
    }
    return any;
  }

  private boolean nextBatch() throws IOException {
    current = 0;
    rows = reader.next(BATCH);
    if (rows.isEmpty()) {
      finish();
      return false;
    }
    predictions = model.predict(reader.header(), rows, resources, newCategories);
    return true;
  }

  private void finish() {
    if (!finished) {
      finished = true;
      newCategories.report(resources.listener());
      reader.header().noteEmptyRows(reader.emptyRows(), resources.listener());
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
