package org.gramian.data.internal.schema;

import java.util.ArrayList;
import java.util.Arrays;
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
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Scaling;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Points out what in the columns ruins models. Each warning names its remedy. */
public final class ColumnWarnings {
  /** Fewer rows show such patterns by chance. */
  private static final int LEAST_ROWS = 20;

  private static final int MOST_SAMPLED = 5000;
  private static final int CELLS_SAMPLED = 1_000_000;
  private static final double UNEVEN_RANGES = 100;

  private final Schema schema;
  private final Optional<LearnerType> learner;

  /** Takes the learner, if there is a target. */
  public ColumnWarnings(Schema schema, Optional<LearnerType> learner) {
    this.schema = schema;
    this.learner = learner;
  }

  /** Takes the columns that are read, and whether their numbers stay as they are. */
  public List<Message> of(List<String> names, boolean unscaled) {
    List<Row> shuffled =
        new ArrayList<>(
            sample(
                Math.max(200, Math.min(MOST_SAMPLED, CELLS_SAMPLED / Math.max(1, names.size())))));
    Collections.shuffle(shuffled, new Random(0));
    List<ColumnRef> plain =
        names.stream()
            .filter(
                name ->
                    Set.of(ColumnType.NUMBER, ColumnType.CATEGORY).contains(schema.looseType(name)))
            .map(name -> ColumnRef.in(schema.header(), name, "to learn from"))
            .toList();
    Remarks warnings = new Remarks();
    if (shuffled.size() >= LEAST_ROWS && !plain.isEmpty()) {
      add(
          plain,
          column ->
              !schema.isSample()
                  && isConstant(column, shuffled.subList(0, LEAST_ROWS))
                  && isConstant(column, schema.rows()),
          "the same value in every row. Leave out what says nothing",
          warnings);
      // A curve through measurements is meant to follow its one column.
      learner
          .filter(own -> own.classifies() || names.size() > 1)
          .map(own -> new Leaks(schema, own.classifies(), shuffled))
          .ifPresent(
              leaks ->
                  add(
                      plain,
                      leaks::isIn,
                      "values that all but give the target away. If they name a subject with several rows, make them the group. If they are known only after the target is, leave them out",
                      warnings));
    }
    for (ColumnRef column : plain) {
      if (schema.looseType(column.name()) == ColumnType.CATEGORY
          && !schema.isDeclaredCategory(column.name())) {
        Spellings spellings =
            new Spellings(schema.rows(), column, text -> !Cells.isMissing(text), Label::category);
        spellings.noteCases(column.name(), "category", warnings);
        spellings.warnOfStops(column.name(), warnings);
      }
    }
    if (unscaled && shuffled.size() >= LEAST_ROWS) {
      unevenRanges(names, plain).ifPresent(warnings::note);
    }
    return warnings.messages();
  }

  private List<Row> sample(int most) {
    return EvenSample.positions(schema.rows().size(), most).mapToObj(schema.rows()::get).toList();
  }

  private static void add(
      List<ColumnRef> columns, Predicate<ColumnRef> test, String finding, Remarks warnings) {
    List<String> found = columns.stream().filter(test).map(ColumnRef::name).toList();
    if (!found.isEmpty()) {
      warnings.note(
          "Warning: "
              + Text.listed(found)
              + (found.size() == 1 ? " has " : " each have ")
              + finding
              + " (",
          Remedies.IGNORE,
          ").");
    }
  }

  private boolean isConstant(ColumnRef column, List<Row> rows) {
    if (schema.looseType(column.name()) == ColumnType.NUMBER) {
      double[] values =
          rows.stream().mapToDouble(row -> row.anyNumber(column.position())).toArray();
      if (Arrays.stream(values).allMatch(Double::isFinite)) {
        return Rounding.isConstant(values);
      }
    }
    String first = rows.get(0).text(column.position());
    return rows.stream().allMatch(row -> row.text(column.position()).equals(first));
  }

  /** Rare features have small spreads by nature, so only those that most rows have are compared. */
  private Optional<Message> unevenRanges(List<String> names, List<ColumnRef> plain) {
    List<Row> rows = sample(100);
    Map<Object, DoubleSummaryStatistics> values = new LinkedHashMap<>();
    for (Row row : rows) {
      Vector vector = schema.header().hasVectors() && !names.isEmpty() ? row.vector() : Vector.of();
      for (int entry = 0; entry < vector.entries(); entry++) {
        values
            .computeIfAbsent(vector.index(entry), index -> new DoubleSummaryStatistics())
            .accept(vector.value(entry));
      }
      for (ColumnRef column : plain) {
        double value = row.anyNumber(column.position());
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
            Message.of(
                "Warning: feature "
                    + Text.quoted(common.get(common.size() - 1).getKey())
                    + " ranges "
                    + Numbers.rounded(ratio, 2)
                    + " times as widely as "
                    + Text.quoted(common.get(0).getKey())
                    + ", and will drown it. Pass ",
                Remedies.with(Remedies.SCALE, Scaling.STANDARD),
                " or ",
                Remedies.with(Remedies.SCALE, Scaling.RANGE),
                "."))
        : Optional.empty();
  }
}
