package org.gramian.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.ColumnSummary;
import org.gramian.data.Format;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.table.ColumnProfile;
import org.gramian.data.internal.table.ColumnWarnings;
import org.gramian.data.internal.table.Schema;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TargetWarnings;

/** The rows of a source, in memory and as they were written. It is immutable. */
public final class Dataset {
  private final Table table;

  Dataset(Table table) {
    this.table = table;
  }

  /**
   * Reads a whole source.
   *
   * @throws InputException if it is absent or malformed
   */
  public static Dataset read(DataSource source) throws IOException {
    return new Dataset(Table.read(source.settings()));
  }

  /** Returns the format that it was read in. */
  public Format format() {
    return table.header().format();
  }

  /** Returns the number of rows. */
  public int rows() {
    return table.rows().size();
  }

  /** Returns the number in the source, from 1, of a row from 0. They differ by any skipped rows. */
  public long rowNumber(int row) {
    return table.numbers()[row];
  }

  /**
   * Returns the graphs or molecules.
   *
   * @throws InputException unless just one column holds such
   */
  public List<Graph> graphs() {
    Schema schema = new Schema(table, false, Listener.SILENT);
    Field.Spec spec =
        new KernelPlan("wl()")
            .over(schema.features(), schema::looseType)
            .fields(schema.features())
            .get(0);
    return new Preprocessing(List.of(StructureField.of(schema, spec)))
            .in(table.header())
            .encode(table.rows(), Resources.defaults().threads(), new Remarks())
            .stream()
            .map(example -> (Graph) example.fields().get(0))
            .toList();
  }

  /** Returns how training would read each column. */
  public List<ColumnSummary> columns() {
    Schema schema = new Schema(table, true, Listener.SILENT);
    return IntStream.range(0, table.header().names().size())
        .<ColumnSummary>mapToObj(position -> ColumnProfile.of(schema, position))
        .toList();
  }

  /** Returns the cells of the id and then of the target, by name, as far as the rows have them. */
  public Map<String, List<String>> identifiers() {
    Schema schema = new Schema(table, false, Listener.SILENT);
    Map<String, List<String>> cells = new LinkedHashMap<>();
    Stream.of(Role.ID, Role.TARGET)
        .flatMap(role -> schema.column(role).stream())
        .forEach(
            column ->
                cells.put(
                    column.name(),
                    schema.rows().stream().map(row -> row.text(column.position())).toList()));
    cells.values().removeIf(column -> column.stream().allMatch(String::isEmpty));
    return cells;
  }

  /**
   * Returns what in the data is likely to ruin a model, as training with the defaults would point
   * it out.
   */
  public List<String> warnings() {
    Schema schema = new Schema(table, true, Listener.SILENT);
    boolean labelled =
        schema
            .column(Role.TARGET)
            .filter(
                target ->
                    schema.rows().stream()
                        .noneMatch(row -> Cells.isMissing(row.text(target.position()))))
            .isPresent();
    Optional<Learner> learner = labelled ? Optional.of(schema.usualLearner()) : Optional.empty();
    return Stream.concat(
            TargetWarnings.of(schema, learner, true).stream(),
            new ColumnWarnings(schema, learner)
                    .of(
                        format() == Format.MATRIX ? List.of() : schema.features(),
                        table.header().hasVectors())
                    .stream())
        .toList();
  }

  /** Returns what was chosen or passed over in the reading. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    table
        .remarks()
        .report(
            new Listener() {
              @Override
              public void note(String message) {
                notes.add(message);
              }
            });
    return notes;
  }

  /** Returns the learner that training takes if none is named. */
  public Learner usualLearner() {
    return new Schema(table, true, Listener.SILENT).usualLearner();
  }

  Table table() {
    return table;
  }
}
