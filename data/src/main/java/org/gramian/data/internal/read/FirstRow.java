package org.gramian.data.internal.read;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Decimals;

/** Tells whether a row at the top of a table is data, by how it compares with the rows below. */
final class FirstRow {
  private static final int ROWS = 200;
  private static final double MOSTLY = 0.9;
  private static final int LONGEST_UNIT = 30;

  private final List<String> cells;
  private final List<Below> columns;

  /** What a first row is. */
  enum Kind {
    TITLES,
    DATA,
    /**
     * Whole numbers that count up from zero, as pandas titles an array, above more such numbers.
     */
    EITHER
  }

  /** One column's cells under the row, and their numbers if most are such. */
  private record Below(List<String> cells, double[] numbers) {
    static Below of(List<String> cells) {
      double[] numbers =
          cells.stream().mapToDouble(FirstRow::number).filter(x -> !Double.isNaN(x)).toArray();
      return new Below(cells, numbers.length >= MOSTLY * cells.size() ? numbers : new double[0]);
    }

    boolean isNumeric() {
      return numbers.length > 0;
    }

    /** Says whether it has a few words that repeat, so that one of its own is likely among them. */
    boolean isCategorical() {
      return !isNumeric() && !cells.isEmpty() && 2 * Set.copyOf(cells).size() <= cells.size() + 1;
    }

    boolean couldHold(double number) {
      DoubleSummaryStatistics all = Arrays.stream(numbers).summaryStatistics();
      double range = all.getMax() - all.getMin();
      long fractions = Arrays.stream(numbers).filter(x -> x != Math.rint(x)).count();
      return number >= all.getMin() - range / 2 - 1
          && number <= all.getMax() + range / 2 + 1
          && (number != Math.rint(number) || fractions < 0.75 * numbers.length);
    }
  }

  FirstRow(Sampled row, List<Sampled> below) {
    this.cells = row.values().stream().map(Cells::tidied).toList();
    // A header may come again where files were joined.
    List<Sampled> others =
        below.stream().filter(other -> !other.values().equals(row.values())).limit(ROWS).toList();
    this.columns =
        IntStream.range(0, cells.size())
            .mapToObj(column -> Below.of(Sampled.column(others, column)))
            .toList();
  }

  private static double number(String text) {
    double number = Notation.PLAIN.parse(text);
    return Double.isNaN(number) && Notation.isNumberSomehow(text) ? 0.5 : number;
  }

  private int[] where(Predicate<Below> test) {
    return IntStream.range(0, cells.size())
        .filter(column -> test.test(columns.get(column)))
        .toArray();
  }

  private boolean recurs(int column) {
    return columns.get(column).cells.contains(cells.get(column));
  }

  private boolean isMissing(int column) {
    return Cells.isMissingNumber(cells.get(column));
  }

  Kind kind() {
    int[] numeric =
        Arrays.stream(where(Below::isNumeric)).filter(column -> !isMissing(column)).toArray();
    double[] numbers =
        Arrays.stream(numeric).mapToDouble(column -> number(cells.get(column))).toArray();
    if (Arrays.stream(numbers).anyMatch(Double::isNaN)) {
      return Kind.TITLES;
    }
    int[] categorical =
        Arrays.stream(where(Below::isCategorical)).filter(column -> !isMissing(column)).toArray();
    long known = Arrays.stream(categorical).filter(this::recurs).count();
    if (numeric.length == 0) {
      return 2 * known > categorical.length ? Kind.DATA : Kind.TITLES;
    }
    // Titles may be numbers too: positions, years or wavelengths.
    double[] all =
        cells.stream().mapToDouble(Decimals::parse).filter(x -> !Double.isNaN(x)).toArray();
    if (known > 0 || !isSeries(all)) {
      return Kind.DATA;
    }
    boolean counts = all.length > 1 && IntStream.range(0, all.length).allMatch(k -> all[k] == k);
    long strange =
        IntStream.range(0, numeric.length)
            .filter(k -> !columns.get(numeric[k]).couldHold(numbers[k]))
            .count();
    if (categorical.length > 0
        || (counts && (cells.get(0).isEmpty() || strange > 0 || all.length > numeric.length))
        || (all.length > 1 && 2 * strange > numeric.length)) {
      return Kind.TITLES;
    }
    return counts && columns.get(numeric[0]).numbers.length > 0 ? Kind.EITHER : Kind.DATA;
  }

  /** Says whether numbers run one way, and are whole or too many to do so by chance. */
  private static boolean isSeries(double[] numbers) {
    double direction = numbers.length < 2 ? 1 : Math.signum(numbers[1] - numbers[0]);
    return numbers.length > 0
        && IntStream.range(1, numbers.length)
            .allMatch(k -> (numbers[k] - numbers[k - 1]) * direction > 0)
        && (numbers.length >= 6 || Arrays.stream(numbers).allMatch(x -> x == Math.rint(x)));
  }

  /** Says whether the row, which is below the header, has words above the numbers and no data. */
  boolean holdsUnits() {
    int[] numeric =
        Arrays.stream(where(Below::isNumeric)).filter(column -> !isMissing(column)).toArray();
    if (numeric.length == 0
        || !Arrays.stream(numeric).mapToObj(cells::get).allMatch(FirstRow::isUnit)) {
      return false;
    }
    // One word among numbers, beside other data, is more likely a slip.
    return Arrays.stream(where(below -> !below.isNumeric()))
        .allMatch(
            column ->
                isMissing(column)
                    || cells.get(column).matches("\\[.*]|\\(.*\\)")
                    || (numeric.length > 1 && !recurs(column)));
  }

  private static boolean isUnit(String text) {
    return text.length() <= LONGEST_UNIT
        && Double.isNaN(number(text))
        && !text.matches("[-+<>~]?\\s*(?!1/|10\\^)\\d.*");
  }
}
