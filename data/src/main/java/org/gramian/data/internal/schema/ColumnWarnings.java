package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Points out what in the columns ruins models. Each warning names its remedy. */
public final class ColumnWarnings {
  /** Fewer rows show such patterns by chance. */
  private static final int LEAST_ROWS = 20;

  private static final int MOST_SAMPLED = 5000;
  private static final int CELLS_SAMPLED = 1_000_000;
  private static final double UNEVEN_RANGES = 100;
  private static final Pattern ID_NAME =
      Pattern.compile("(?i:.*(^|[\\s_.-])(id|key|no|nr|number|index))|.*[a-z](Id|ID)");

  private final Schema schema;
  private final Optional<Learner> learner;

  /** Takes the learner, if there is a target. */
  public ColumnWarnings(Schema schema, Optional<Learner> learner) {
    this.schema = schema;
    this.learner = learner;
  }

  /** Takes the columns that are read, and whether their numbers stay as they are. */
  public List<String> of(List<String> names, boolean unscaled) {
    List<Row> shuffled =
        new ArrayList<>(
            sample(
                Math.max(200, Math.min(MOST_SAMPLED, CELLS_SAMPLED / Math.max(1, names.size())))));
    Collections.shuffle(shuffled, new Random(0));
    List<Column> plain =
        names.stream()
            .filter(
                name ->
                    Set.of(ColumnType.NUMBER, ColumnType.CATEGORY).contains(schema.looseType(name)))
            .map(name -> Column.in(schema.header(), name, "to learn from"))
            .toList();
    List<String> warnings = new ArrayList<>();
    if (shuffled.size() >= LEAST_ROWS && !plain.isEmpty()) {
      add(
          plain,
          this::isConstant,
          "the same value in every row",
          "Leave out what says nothing (--ignore).",
          warnings);
      add(
          plain,
          column -> isId(column, shuffled),
          "a value of its own in nearly every row, as an id has",
          "A model can only learn such by heart (--id, --ignore).",
          warnings);
      learner
          .map(own -> new Leaks(schema, own.classifies(), shuffled))
          .ifPresent(
              leaks ->
                  add(
                      plain,
                      leaks::isIn,
                      "values that all but give the target away",
                      "If they are known only after it is, leave them out (--ignore).",
                      warnings));
    }
    for (Column column : plain) {
      if (schema.looseType(column.name()) == ColumnType.CATEGORY && !isId(column, shuffled)) {
        LookAlikes.among(schema.rows().stream().map(row -> row.text(column.position())))
            .ifPresent(
                alike ->
                    warnings.add(
                        "Warning: in column "
                            + Text.quoted(column.name())
                            + ", "
                            + alike
                            + " count as different categories. Spell them alike."));
      }
    }
    if (unscaled && shuffled.size() >= LEAST_ROWS) {
      unevenRanges(names, plain).ifPresent(warnings::add);
    }
    return warnings;
  }

  private List<Row> sample(int most) {
    return EvenSample.positions(schema.rows().size(), most).mapToObj(schema.rows()::get).toList();
  }

  private static void add(
      List<Column> columns,
      Predicate<Column> test,
      String finding,
      String remedy,
      List<String> warnings) {
    List<String> found = columns.stream().filter(test).map(Column::name).toList();
    if (!found.isEmpty()) {
      warnings.add(
          "Warning: "
              + Text.listed(found)
              + (found.size() == 1 ? " has " : " each have ")
              + finding
              + ". "
              + remedy);
    }
  }

  private boolean isConstant(Column column) {
    String first = schema.rows().get(0).text(column.position());
    return schema.rows().stream().allMatch(row -> row.text(column.position()).equals(first));
  }

  private boolean isId(Column column, List<Row> rows) {
    List<String> texts = rows.stream().map(row -> row.text(column.position())).toList();
    if ((double) Set.copyOf(texts).size() < 0.95 * texts.size()) {
      return false;
    }
    if (schema.looseType(column.name()) == ColumnType.CATEGORY) {
      return true;
    }
    DoubleSummaryStatistics range = texts.stream().mapToDouble(Decimals::parse).summaryStatistics();
    return texts.stream().allMatch(text -> text.matches("\\d+(\\.0)?"))
        && (ID_NAME.matcher(column.name()).matches()
            || range.getMax() - range.getMin() < 1.5 * schema.rows().size());
  }

  /** Rare features have small spreads by nature, so only those that most rows have are compared. */
  private Optional<String> unevenRanges(List<String> names, List<Column> plain) {
    List<Row> rows = sample(100);
    Map<Object, DoubleSummaryStatistics> values = new LinkedHashMap<>();
    for (Row row : rows) {
      Vector vector = schema.header().hasVectors() && !names.isEmpty() ? row.vector() : Vector.of();
      for (int entry = 0; entry < vector.entries(); entry++) {
        values
            .computeIfAbsent(vector.index(entry), index -> new DoubleSummaryStatistics())
            .accept(vector.value(entry));
      }
      for (Column column : plain) {
        double value = row.notation(column.position()).parse(row.text(column.position()));
        if (Double.isFinite(value) && schema.looseType(column.name()) == ColumnType.NUMBER) {
          values
              .computeIfAbsent(column.name(), name -> new DoubleSummaryStatistics())
              .accept(value);
        }
      }
    }
    ToDoubleFunction<Map.Entry<Object, DoubleSummaryStatistics>> width =
        feature -> feature.getValue().getMax() - feature.getValue().getMin();
    List<Map.Entry<Object, DoubleSummaryStatistics>> common =
        values.entrySet().stream()
            .filter(
                feature ->
                    2 * feature.getValue().getCount() > rows.size()
                        && width.applyAsDouble(feature) > 0)
            .sorted(Comparator.comparingDouble(width))
            .toList();
    // Some features of scaled data hardly vary, and that does no harm.
    double ratio =
        common.isEmpty()
            ? 1
            : width.applyAsDouble(common.get(common.size() - 1))
                / width.applyAsDouble(common.get(0));
    return ratio > UNEVEN_RANGES && width.applyAsDouble(common.get(common.size() - 1)) > 10
        ? Optional.of(
            "Warning: feature "
                + Text.quoted(common.get(common.size() - 1).getKey())
                + " ranges "
                + Numbers.rounded(ratio, 2)
                + " times as widely as "
                + Text.quoted(common.get(0).getKey())
                + ", and will drown it. Pass --scale standard or --scale range.")
        : Optional.empty();
  }
}
