package org.gramian.data.internal.predict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.gramian.Resources;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.expect.NewRows;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Rows;
import org.gramian.data.internal.table.Table;

/** Gives each record of one source its answer, a table at a time, and checks the rows. */
public final class Answering {
  private final ModelParts model;
  private final boolean skipsBadRows;
  private final Resources resources;
  private final Preprocessing.Encoder encoder;
  private final NewRows newRows;
  private final Remarks remarks = new Remarks();

  /**
   * A table's answers.
   *
   * @param answers one for each record, which is empty unless the record is among the rows
   */
  public record Answered(Table table, List<Answer> answers) {
    List<Answer> ofRows() {
      return table.rows().stream().map(row -> answers.get(row.position())).toList();
    }
  }

  /** A row's example, and what makes its answer less sure. */
  private record Encoded(Example example, Remarks remarks) {}

  public Answering(ModelParts model, Header header, boolean skipsBadRows, Resources resources) {
    this.model = model;
    this.skipsBadRows = skipsBadRows;
    this.resources = resources;
    this.encoder = model.preprocessing().in(header);
    this.newRows = model.newRows(header);
  }

  /** Answers a table of one row. Unlike the rest, this may be called from many threads. */
  public Answer answerOne(Table table) {
    Row row = model.reading(table).record(0);
    Encoded encoded = encode(row);
    newRows.check(row);
    Answer answer =
        Answer.of(model.output(), model.expansion().values(encoded.example)).with(encoded.remarks);
    return new Doubting(model)
        .add(List.of(answer), List.of(encoded.example), List.of(row), 1)
        .get(0)
        .required(row);
  }

  private Encoded encode(Row row) {
    Remarks own = new Remarks();
    Example example = encoder.encode(row, own);
    model.fitted().inputCheck().check(example, own);
    return new Encoded(example, own);
  }

  /** Takes a further check of each row, and whether these are the source's last. */
  public Answered answer(Table given, Consumer<Row> check, boolean last) {
    Table table = model.reading(given);
    if (skipsBadRows) {
      table =
          table.passing(
              check.andThen(row -> encoder.encode(row, new Remarks())), resources.threads());
    }
    List<Row> rows = table.rows();
    List<Encoded> encoded = Rows.map(rows, resources.threads(), this::encode);
    rows.forEach(newRows::add);
    if (last) {
      newRows.finish();
    }
    List<Example> examples = encoded.stream().map(Encoded::example).toList();
    List<Answer> plain =
        model
            .expansion()
            .map(
                examples,
                resources,
                (values, row) -> Answer.of(model.output(), values).with(encoded.get(row).remarks));
    List<Answer> ofRows = new Doubting(model).add(plain, examples, rows, resources.threads());
    List<Answer> answers = new ArrayList<>(Collections.nCopies(table.records(), Answer.EMPTY));
    for (int row = 0; row < rows.size(); row++) {
      answers.set(
          rows.get(row).position(),
          skipsBadRows ? ofRows.get(row) : ofRows.get(row).required(rows.get(row)));
      remarks.addAll(encoded.get(row).remarks);
    }
    if (ofRows.stream().anyMatch(Answer::isEmpty)) {
      table = table.passing(row -> answers.get(row.position()).required(row), 1);
    }
    remarks.addAll(table.remarks());
    if (last) {
      remarks.report(resources.listener());
    }
    return new Answered(table, Collections.unmodifiableList(answers));
  }
}
