package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gramian.Graph;
import org.gramian.Listener;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Dates;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.fold.Copies;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Finds which of a table's rows belong together, and whether they stand in the order of time. */
final class Ties {
  private static final int LEAST_DATES = 10;
  private static final int DATES_TESTED = 50;

  /** Logs have late entries, and panels start again for each subject. */
  private static final double MOST_OUT_OF_ORDER = 0.05;

  private final Schema schema;
  private final List<Row> rows;
  private final Listener listener;

  Ties(Schema schema, Listener listener) {
    this.schema = schema;
    this.rows = schema.rows();
    this.listener = listener;
  }

  /** Takes whether the user named the id. */
  Kinship kinship(KernelPlan plan, boolean namedId) {
    Kinship kinship = Kinship.none(rows.size());
    Optional<ColumnRef> group = schema.column(Role.GROUP);
    if (group.isPresent()) {
      kinship =
          kinship.joining(row -> Optional.of(key(rows.get(row).present(group.get().position()))));
    }
    Optional<ColumnRef> id = schema.column(Role.ID).filter(unused -> namedId);
    if (id.isPresent()) {
      kinship =
          joined(
              kinship,
              row ->
                  Optional.of(rows.get(row).text(id.get().position()))
                      .filter(text -> !Cells.isMissing(text))
                      .map(Ties::key),
              "the same " + Text.quoted(id.get().name()));
    }
    List<Function<Row, LongStream>> columns =
        plan.columns().stream().map(name -> tokens(name, plan)).toList();
    Optional<ColumnRef> target = schema.column(Role.TARGET);
    return joined(
        kinship,
        Copies.among(
            rows.size(),
            row -> columns.stream().flatMapToLong(column -> column.apply(rows.get(row))).toArray(),
            row -> target.map(column -> key(rows.get(row).text(column.position()))).orElse("")),
        "all the values");
  }

  private static String key(String cell) {
    return Label.category(cell).essence();
  }

  private Kinship joined(Kinship before, IntFunction<Optional<?>> keys, String shared) {
    Kinship after = before.joining(keys);
    int tied = before.count() - after.count();
    if (tied > 0) {
      listener.note(
          Numbers.count(tied, "row has ", "rows have ")
              + shared
              + (shared.startsWith("all") ? " of" : " as")
              + " an earlier row, and "
              + (tied == 1 ? "stays" : "stay")
              + " in its fold.");
    }
    return after;
  }

  private Function<Row, LongStream> tokens(String name, KernelPlan plan) {
    int at = ColumnRef.in(schema.header(), name).position();
    return switch (schema.type(name)) {
      case NUMBER -> row -> LongStream.of(Copies.number(at, row.anyNumber(at)));
      case CATEGORY -> row -> LongStream.of(Copies.category(at, row.text(at)));
      case VECTOR -> row -> Copies.of(at, row.vector(at));
      default -> ofStructures(name, at, plan);
    };
  }

  /** Structures are copies if they are the same to the kernel, however they are spelt. */
  private Function<Row, LongStream> ofStructures(String name, int at, KernelPlan plan) {
    Optional<StructureField> field =
        plan.fields().stream()
            .filter(spec -> spec.kind().isStructure() && spec.columns().contains(name))
            .findFirst()
            .map(spec -> StructureField.of(schema, spec));
    boolean desalted = plan.desalts();
    boolean molecules = field.filter(own -> own.type() == ColumnType.MOLECULE).isPresent();
    Remarks unheard = new Remarks();
    return row -> {
      Object value =
          field.map(own -> own.encode(row, new int[] {at}, unheard)).orElseGet(() -> row.text(at));
      if (value instanceof Graph graph) {
        return molecules
            ? LongStream.of(Copies.molecule(at, graph, desalted))
            : Copies.of(at, graph);
      }
      return Copies.of(at, value.toString().toUpperCase(Locale.ROOT));
    };
  }

  /**
   * Returns the first column of dates that the rows are in the order of, oldest or newest first.
   */
  Optional<ColumnRef> calendar() {
    return schema.header().names().stream()
        .filter(name -> schema.role(name) != Role.TARGET && !schema.table().holdsStructures(name))
        .map(name -> ColumnRef.in(schema.header(), name))
        .filter(column -> holdsDates(column) && isInOrder(times(column)))
        .findFirst();
  }

  private boolean holdsDates(ColumnRef column) {
    return EvenSample.positions(rows.size(), DATES_TESTED)
        .mapToObj(row -> rows.get(row).text(column.position()))
        .allMatch(
            text ->
                Cells.isMissing(text)
                    || Notation.isDate(text)
                    || !Double.isNaN(Dates.parseBrief(text)));
  }

  private static double time(Row row, ColumnRef column) {
    double brief = Dates.parseBrief(row.text(column.position()));
    return Double.isNaN(brief) ? row.anyNumber(column.position()) : brief;
  }

  /** A row without a date has that of the one before it. */
  double[] times(ColumnRef column) {
    double[] times = rows.stream().mapToDouble(row -> time(row, column)).toArray();
    double last = Arrays.stream(times).filter(Double::isFinite).findFirst().orElse(0);
    for (int row = 0; row < times.length; row++) {
      last = Double.isFinite(times[row]) ? times[row] : last;
      times[row] = last;
    }
    return times;
  }

  private static boolean isInOrder(double[] times) {
    long rises =
        IntStream.range(1, times.length).filter(row -> times[row] > times[row - 1]).count();
    long falls =
        IntStream.range(1, times.length).filter(row -> times[row] < times[row - 1]).count();
    return Arrays.stream(times).distinct().limit(LEAST_DATES).count() == LEAST_DATES
        && Math.min(rises, falls) <= MOST_OUT_OF_ORDER * (double) (rises + falls);
  }
}
