package org.gramian.data.internal.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.table.Fields;
import org.gramian.data.internal.table.TableBuilder;

/** Tells a row of totals from a row of data that is only called so. */
final class Totals {
  private static final Pattern WORD =
      Pattern.compile("(?iu)((grand |sub-?)?totals?|sum|summe|gesamt|totale|totaal):?");

  /** A total may be rounded, or be the sum of numbers that are shown rounded. */
  private static final double ROUNDING = 0.005;

  private final List<Notation> notations;
  private final double[] atStart;
  private double[] atLastTotal;
  private long rowsAbove;

  /** The words that have turned out to name a row of data. */
  private final Set<String> ordinary = new HashSet<>();

  /** Takes the table before any row of this file is in it. */
  Totals(List<Notation> notations, TableBuilder table) {
    this.notations = notations;
    this.atStart = sums(table);
    this.atLastTotal = atStart;
  }

  private double[] sums(TableBuilder table) {
    return IntStream.range(0, notations.size()).mapToDouble(table::sum).toArray();
  }

  /** Says whether a row is called a total, and its numbers add up those above or since the last. */
  boolean areIn(Fields row, TableBuilder table) {
    rowsAbove++;
    if (notations.size() < 2 || "tTsSgG".indexOf(row.firstVisible(0)) < 0) {
      return false;
    }
    int first = 0;
    while (row.get(first).isBlank()) {
      first++;
    }
    if (first >= notations.size() || !WORD.matcher(row.get(first).strip()).matches()) {
      return false;
    }
    List<String> cells = row.toList().stream().limit(notations.size()).map(Cells::tidied).toList();
    double[] now = sums(table);
    // One row is its own sum, and none has the sum zero.
    boolean total =
        rowsAbove > 2
            && !ordinary.contains(cells.get(first))
            && (addUp(cells, now, atStart) || addUp(cells, now, atLastTotal));
    if (!total) {
      ordinary.add(cells.get(first));
    }
    atLastTotal = total ? now : atLastTotal;
    return total;
  }

  private boolean addUp(List<String> cells, double[] now, double[] then) {
    int numbers = 0;
    int words = 0;
    for (int column = 0; column < cells.size(); column++) {
      double number = notations.get(column).parse(cells.get(column));
      double sum = now[column] - then[column];
      if (Math.abs(number - sum) > ROUNDING * Math.abs(sum) + 1e-9) {
        return false;
      }
      numbers += Double.isNaN(number) ? 0 : 1;
      words += Double.isNaN(number) && !cells.get(column).isEmpty() ? 1 : 0;
    }
    return numbers > 0 || words == 1;
  }
}
