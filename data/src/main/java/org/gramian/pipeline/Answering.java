package org.gramian.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Rows;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.machine.Expansion;

/** Gives each record of one source its prediction, a table at a time, and checks the rows. */
final class Answering {
  private final Model model;
  private final boolean skipsBadRows;
  private final Resources resources;
  private final Preprocessing.Encoder encoder;
  private final NewRows newRows;
  private final Remarks remarks = new Remarks();

  /**
   * A table's predictions.
   *
   * @param predictions one for each record, which is empty unless the record is among the rows
   */
  record Answered(Table table, List<Prediction> predictions) {
    List<Prediction> ofRows() {
      return table.rows().stream().map(row -> predictions.get(row.position())).toList();
    }
  }

  Answering(Model model, Header header, boolean skipsBadRows, Resources resources) {
    this.model = model;
    this.skipsBadRows = skipsBadRows;
    this.resources = resources;
    this.encoder = model.parts().preprocessing().in(header);
    this.newRows = model.parts().newRows(header);
  }

  /** Takes a further check of each row, and whether these are the source's last. */
  Answered answer(Table given, Consumer<Row> check, boolean last) {
    Table table = model.parts().reading(given);
    if (skipsBadRows) {
      table =
          table.passing(
              check.andThen(row -> encoder.encode(row, new Remarks())), resources.threads());
    }
    List<Row> rows = table.rows();
    List<Model.Encoded> encoded =
        Rows.map(rows, resources.threads(), row -> model.encode(encoder, row));
    rows.forEach(newRows::add);
    if (last) {
      newRows.finish();
    }
    List<Prediction> answers =
        model
            .parts()
            .expansion()
            .map(
                encoded.stream().map(Model.Encoded::example).toList(),
                resources,
                (values, row) -> answer(values, rows.get(row), encoded.get(row).remarks()));
    List<Prediction> predictions =
        new ArrayList<>(Collections.nCopies(table.records(), Prediction.EMPTY));
    for (int row = 0; row < rows.size(); row++) {
      predictions.set(rows.get(row).position(), answers.get(row));
      remarks.addAll(encoded.get(row).remarks());
    }
    if (answers.contains(Prediction.EMPTY)) {
      table = table.passing(row -> requireAnswer(predictions.get(row.position()), row), 1);
    }
    remarks.addAll(table.remarks());
    if (last) {
      remarks.report(resources.listener());
    }
    return new Answered(table, Collections.unmodifiableList(predictions));
  }

  private Prediction answer(double[] values, Row row, Remarks own) {
    try {
      return model.answer(values, row).with(own);
    } catch (BadRecord e) {
      if (!skipsBadRows) {
        throw e;
      }
      return Prediction.EMPTY;
    }
  }

  private static void requireAnswer(Prediction prediction, Row row) {
    if (prediction.isEmpty()) {
      throw row.place().bad(Expansion.TOO_LARGE);
    }
  }
}
