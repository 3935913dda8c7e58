package org.gramian.data.internal.schema;

import java.util.Arrays;
import java.util.List;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cell.Dates;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.setting.Remedies;

/**
 * Tells a column of dates such as 20240131 from one of numbers. It looks at all the rows, so that
 * every fold reads it alike.
 */
public final class DigitDates {
  private static final int SAMPLE = 200;

  /**
   * Under one in 25 numbers of eight digits in these centuries is a date, so as many leave no
   * doubt.
   */
  private static final int LEAST_DATES = 5;

  /** The rest are then mistakes. */
  private static final double LEAST_SHARE = 0.9;

  private DigitDates() {}

  public static boolean areIn(Schema schema, ColumnRef column) {
    List<Row> rows = schema.rows();
    double[] numbers =
        EvenSample.positions(rows.size(), SAMPLE)
            .mapToDouble(row -> rows.get(row).anyNumber(column.position()))
            .filter(Double::isFinite)
            .toArray();
    double[] dates =
        Arrays.stream(numbers)
            .filter(
                number -> number > 19e6 && number < 21e6 && !Double.isNaN(Dates.ofDigits(number)))
            .toArray();
    return !schema.hasTypeFromUser(column.name())
        && dates.length >= LEAST_SHARE * numbers.length
        && Arrays.stream(dates).distinct().count() >= LEAST_DATES;
  }

  /** Returns a cell's days, or NaN if it is missing. */
  public static double days(Row row, int position) {
    double number = row.number(position);
    double days = Dates.ofDigits(number);
    if (!Double.isNaN(days)) {
      return days;
    }
    if (Double.isNaN(number) || Notation.isDate(row.text(position))) {
      return number;
    }
    throw row.bad(
        position,
        row.text(position)
            + " is no date, in a column of dates such as 20240131. Correct it, or if they are plain numbers train with ",
        Remedies.type(row.table().header().names().get(position), ColumnType.NUMBER),
        ".");
  }
}
