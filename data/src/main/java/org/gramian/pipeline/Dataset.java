package org.gramian.pipeline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.Setting;
import org.gramian.data.ColumnSummary;
import org.gramian.data.Format;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.fit.LearnerChoice;
import org.gramian.data.internal.fit.TrainingData;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.schema.ColumnProfile;
import org.gramian.data.internal.schema.ColumnWarnings;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.TargetWarnings;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.option.Options;
import org.gramian.internal.require.Require;
import org.gramian.internal.solver.Shuffle;

/**
 * The records of a source, in memory as columns. Those that are empty or were skipped keep their
 * places, but are not among its rows. It is immutable.
 */
public final class Dataset {
  private final TrainingData contents;
  private final Table table;

  Dataset(TrainingData contents) {
    this.contents = contents;
    this.table = contents.table().requireRows();
  }

  /**
   * Reads a whole source.
   *
   * @throws InputException if it is absent or malformed
   */
  public static Dataset read(DataSource source) throws IOException {
    return new Dataset(new TrainingData(SourceReader.read(source.settings()), source.settings()));
  }

  /** Does the same for a source in memory, which has no {@link IOException} to throw. */
  public static Dataset of(DataSource source) {
    try {
      return read(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the format that it was read in. Data from memory is like CSV, or like LIBSVM's. */
  public Format format() {
    return table.header().format();
  }

  /** Returns the number of rows. */
  public int rows() {
    return table.rows().size();
  }

  /** Returns the number of records: the rows, and any that are empty or were skipped. */
  public int records() {
    return table.records();
  }

  /** Returns the number among the records, from 1, of a row from 0. */
  public long rowNumber(int row) {
    return table.rows().get(row).recordNumber();
  }

  /** Returns a seeded random sample of at most so many rows, in their order. */
  public Dataset sample(int rows, long seed) {
    Require.positive("the number of rows", rows);
    int[] order = IntStream.range(0, rows()).toArray();
    Shuffle.inPlace(order, order.length, new SplittableRandom(seed));
    TableBuilder sample = new TableBuilder(table.header());
    Arrays.stream(order).limit(rows).sorted().forEach(row -> sample.addCopy(table.rows().get(row)));
    return new Dataset(new TrainingData(sample.build(), contents.source()));
  }

  /**
   * Returns the graphs or molecules.
   *
   * @throws InputException unless just one column holds such
   */
  public List<Graph> graphs() {
    KernelPlan plan = KernelPlan.parse("wl()");
    Schema schema = new Schema(table, contents.source(), false, plan::wants);
    Field.Spec spec = plan.over(schema.features(), schema::looseType).fields().get(0);
    return new Preprocessing(List.of(StructureField.of(schema, spec)))
            .in(table.header())
            .encode(table.rows(), Resources.defaults().threads(), new Remarks())
            .stream()
            .map(example -> (Graph) example.fields().get(0))
            .toList();
  }

  /** Returns how training would read each column. */
  public List<ColumnSummary> columns() {
    Schema schema = contents.schema(Options.NONE, true);
    return IntStream.range(0, table.header().names().size())
        .<ColumnSummary>mapToObj(position -> ColumnProfile.of(schema, position))
        .toList();
  }

  /** Returns each record's id and then its target, by name, as far as the records have them. */
  public Map<String, List<String>> identifiers() {
    Schema schema = contents.schema(Options.NONE, false);
    Map<String, List<String>> cells = new LinkedHashMap<>();
    Stream.of(Role.ID, Role.TARGET)
        .flatMap(role -> schema.column(role).stream())
        .forEach(
            column ->
                cells.put(
                    column.name(),
                    IntStream.range(0, records())
                        .mapToObj(record -> table.record(record).text(column.position()))
                        .toList()));
    cells.values().removeIf(column -> column.stream().allMatch(String::isEmpty));
    return cells;
  }

  /**
   * Returns what in the data is likely to ruin a model, as training with the defaults would point
   * it out.
   */
  public List<String> warnings() {
    return warnings(Setting::call);
  }

  /** Returns the same, with settings spelt by this function. */
  public List<String> warnings(Function<Setting, String> spelling) {
    Schema schema = contents.schema(Options.NONE, true);
    List<Message> warnings = new ArrayList<>();
    Optional<LearnerType> learner = Optional.empty();
    try {
      if (isLabelled(schema)) {
        learner = Optional.of(LearnerChoice.of(schema, Options.NONE));
        if (learner.get().classifies()) {
          TargetWarnings.refuseTooManyClasses(schema);
          warnings.addAll(TargetWarnings.of(schema, true));
        }
      }
    } catch (InputException stopsTraining) {
      warnings.add(stopsTraining.message());
      learner = Optional.empty();
    }
    warnings.addAll(
        new ColumnWarnings(schema, learner)
            .of(
                format() == Format.MATRIX ? List.of() : schema.features(),
                table.header().hasVectors()));
    return warnings.stream().map(warning -> warning.spelt(spelling)).toList();
  }

  private static boolean isLabelled(Schema schema) {
    return schema
        .column(Role.TARGET)
        .filter(
            target ->
                schema.rows().stream()
                    .noneMatch(
                        row ->
                            Double.isNaN(row.anyNumber(target.position()))
                                && row.text(target.position()).isEmpty()))
        .isPresent();
  }

  /** Returns what was chosen or passed over in the reading. */
  public List<String> notes() {
    return notes(Setting::call);
  }

  /** Returns the same, with settings spelt by this function. */
  public List<String> notes(Function<Setting, String> spelling) {
    return contents.schema(Options.NONE, true).remarks().messages().stream()
        .map(note -> note.spelt(spelling))
        .toList();
  }

  /**
   * Returns the learner that training takes if none is named.
   *
   * @throws InputException if the data does not show whether its targets are classes or counts
   */
  public Learner usualLearner() {
    return Model.kindOf(LearnerChoice.of(contents.screened(Options.NONE, true), Options.NONE));
  }

  Dataset with(TrainingData fewer) {
    return fewer.table().rows().size() == rows() ? this : new Dataset(fewer);
  }

  TrainingData contents() {
    return contents;
  }

  Table table() {
    return table;
  }
}
