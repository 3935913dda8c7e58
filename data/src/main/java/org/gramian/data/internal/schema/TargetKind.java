package org.gramian.data.internal.schema;

import java.util.Arrays;
import java.util.List;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Row;

/** What a target's values alone say of whether they are classes or quantities. */
public enum TargetKind {
  CLASSES,
  QUANTITIES,
  /** Whole numbers that repeat, too many to take for classes without a look at their rows. */
  CLASSES_OR_COUNTS;

  private static final int FEW = 10;
  private static final int MOST_CLASSES = 1000;
  private static final int LEAST_ROWS_A_CLASS = 3;

  /** A measurement may be typed as 1.1 here and 1.10 there, but it hardly repeats so much. */
  private static final int MOST_VERSIONS = 30;

  public static TargetKind of(Schema schema) {
    ColumnRef target = schema.target().column();
    if (schema.type(target.name()) != ColumnType.NUMBER) {
      return CLASSES;
    }
    List<Row> rows = schema.rows();
    double[] values = target.numbers(rows);
    long distinct =
        Arrays.stream(values).map(value -> value + 0.0).distinct().limit(MOST_CLASSES + 1).count();
    boolean whole = Arrays.stream(values).allMatch(value -> value == Math.rint(value));
    if (whole && distinct <= FEW) {
      return CLASSES;
    }
    boolean repeats = distinct <= MOST_CLASSES && LEAST_ROWS_A_CLASS * distinct <= values.length;
    if (schema.givenType(target.name()).isEmpty()
        && (distinct <= FEW || (repeats && distinct <= MOST_VERSIONS))) {
      Target.refuseClash(Target.spellings(target, rows), target, rows);
    }
    if (repeats
        && new EqualCells(rows, target.position())
            .count(row -> isCode(row.text(target.position())))
            .containsKey(true)) {
      return CLASSES;
    }
    return whole && distinct <= MOST_CLASSES && 3 * distinct <= 2L * values.length
        ? CLASSES_OR_COUNTS
        : QUANTITIES;
  }

  private static boolean isCode(String text) {
    return text.length() > 1
        && text.charAt(0) == '0'
        && Character.isDigit(text.charAt(1))
        && Decimals.isNumber(text);
  }
}
