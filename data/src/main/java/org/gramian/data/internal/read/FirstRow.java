package org.gramian.data.internal.read;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Decimals;

/** Tells whether a row at the top of a table is data, by how it compares with the rows below. */
final class FirstRow {
  private static final int ROWS = 200;
  private static final double MOSTLY = 0.9;
  private static final int LONGEST_UNIT = 30;

  private static final Pattern UNIT =
      Pattern.compile(
          "\\[.*]|\\(.*\\)|.*[%°‰²³^\\p{Sc}].*|(1|\\p{L}[\\p{L} ]*)/\\p{L}.*"
              + "|[pnµμumcdhkMG]?(m|g|s|l|L|t|Hz|Pa|bar|N|J|W|Wh|V|A|Ah|K|mol|cal|B|Ω|Ohm|eV|rad)[23]?"
              + "|(?i:h|d|min|sec|ft|in|mi|mph|kph|lbs?|oz|psi|ppm|ppb|rpm|bpm|dB|mmHg|deg ?[CF]?|[CF]|usd|eur|gbp|pcs|percent|count"
              + "|(unit|year|yr|month|week|day|hour|minute|second|degree|meter|metre|gram|mile|dollar|euro)s?)");

  private final List<String> cells;
  private final List<Below> columns;

  /** What a first row is. */
  enum Kind {
    TITLES,
    DATA,
    /** It fits the rows below, but is too orderly to be sure of, as pandas' 0,1,2 is. */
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

    /** Says whether its cells are sentences or trees, which a lone word is not like. */
    boolean isWordy() {
      return !isNumeric()
          && cells.stream().filter(text -> text.contains(" ")).count()
              >= MOSTLY * Math.max(1, cells.size());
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
      return kindOfWords(categorical.length, known);
    }
    // Titles may be numbers too: positions, years or wavelengths.
    double[] all = plainNumbers();
    if (known > 0 || !isSeries(all)) {
      return Kind.DATA;
    }
    long strange =
        IntStream.range(0, numeric.length)
            .filter(k -> !columns.get(numeric[k]).couldHold(numbers[k]))
            .count();
    boolean years =
        all.length > 2
            && isEven(all)
            && Arrays.stream(all).allMatch(x -> x >= 1900 && x <= 2100 && x == Math.rint(x));
    if (years
        || (countsFromZero()
            && (hasIndex() || strange > 0 || all.length > numeric.length || categorical.length > 0))
        || ((all.length > 1 || categorical.length > 0) && 2 * strange > numeric.length)) {
      return Kind.TITLES;
    }
    return countsFromZero() || categorical.length > 0 || (all.length > 3 && isEven(all))
        ? Kind.EITHER
        : Kind.DATA;
  }

  private Kind kindOfWords(int categorical, long known) {
    if (2 * known <= categorical
        || Arrays.stream(where(Below::isWordy))
            .anyMatch(column -> cells.get(column).matches("\\w+"))) {
      return Kind.TITLES;
    }
    // Titles all differ, and a category may be called after its column.
    return categorical == cells.size() && Set.copyOf(cells).size() == cells.size()
        ? Kind.EITHER
        : Kind.DATA;
  }

  private double[] plainNumbers() {
    return cells.stream().mapToDouble(Decimals::parse).filter(x -> !Double.isNaN(x)).toArray();
  }

  /** Says whether its numbers are 0, 1, 2 and so on, as pandas titles an array. */
  boolean countsFromZero() {
    List<String> numbers = cells.stream().filter(Decimals::isNumber).toList();
    return numbers.size() > (hasIndex() ? 0 : 1)
        && IntStream.range(0, numbers.size())
            .allMatch(k -> numbers.get(k).equals(String.valueOf(k)));
  }

  /** Says whether it starts with a blank, above whole numbers that all differ. */
  boolean hasIndex() {
    double[] first = columns.get(0).numbers;
    return cells.get(0).isEmpty()
        && first.length > 0
        && Arrays.stream(first).filter(x -> x == Math.rint(x)).distinct().count() == first.length;
  }

  /**
   * Says whether numbers run one way, and are whole, evenly spaced or too many to do so by chance.
   */
  private static boolean isSeries(double[] numbers) {
    double direction = numbers.length < 2 ? 1 : Math.signum(numbers[1] - numbers[0]);
    return numbers.length > 0
        && IntStream.range(1, numbers.length)
            .allMatch(k -> (numbers[k] - numbers[k - 1]) * direction > 0)
        && (numbers.length >= 6
            || (numbers.length > 2 && isEven(numbers))
            || Arrays.stream(numbers).allMatch(x -> x == Math.rint(x)));
  }

  private static boolean isEven(double[] numbers) {
    double step = numbers[1] - numbers[0];
    return IntStream.range(2, numbers.length)
        .allMatch(k -> Math.abs(numbers[k] - numbers[k - 1] - step) < 1e-9 * Math.abs(step));
  }

  /** Says whether the row, which is below the header, has units above the numbers and no data. */
  boolean holdsUnits() {
    List<String> words =
        Arrays.stream(where(Below::isNumeric))
            // A bare 1 is the unit of a ratio.
            .filter(column -> !isMissing(column) && !cells.get(column).equals("1"))
            .mapToObj(cells::get)
            .toList();
    long units =
        words.stream()
            .filter(word -> word.length() <= LONGEST_UNIT && UNIT.matcher(word).matches())
            .count();
    return units > 0
        && 2 * units >= words.size()
        && words.stream()
            .allMatch(
                word ->
                    Double.isNaN(number(word)) && !word.matches("[-+<>~]?\\s*(?!1/|10\\^)\\d.*"))
        && Arrays.stream(where(below -> !below.isNumeric()))
            .allMatch(column -> isMissing(column) || !recurs(column));
  }
}
