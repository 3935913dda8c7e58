package org.gramian.pipeline;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
  private final Map<String, Long> newCategories = new TreeMap<>();
  private List<Row> rows = List.of();
  private List<Prediction> predictions = List.of();
  private int current = -1;

  PredictionStream(Model model, DataSource source, Resources resources) throws IOException {
    this.model = model;
    this.resources = resources;
    ModelParts.Columns trained = model.parts().columns();
    boolean matrix = model.parts().preprocessing().takesMatrix() && source.format().isEmpty();
    DataSource formatted = matrix ? source.format(Format.MATRIX) : source;
    this.reader = new SourceReader(trained.header() ? formatted : formatted.noHeader());
    try {
      model.parts().preprocessing().in(reader.header());
      this.id =
          named(source, Role.ID)
              .or(() -> trained.id().filter(reader.header().names()::contains))
              .map(name -> Column.in(reader.header(), name, "to take as the id"));
    } catch (InputException e) {
      reader.close();
      throw e;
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
      noteNewCategories();
      return false;
    }
    predictions =
        model.predict(
            reader.header(), rows, resources, column -> newCategories.merge(column, 1L, Long::sum));
    return true;
  }

  private void noteNewCategories() {
    newCategories.forEach(
        (column, count) ->
            resources
                .listener()
                .note(
                    "Column "
                        + Text.quoted(column)
                        + " has a category that training did not see in "
                        + Numbers.count(count, "row", "rows")
                        + ". It counts as none of the known ones."));
    newCategories.clear();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
