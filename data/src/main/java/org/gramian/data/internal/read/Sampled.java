package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.table.Fields;

/**
 * One of the first records of a table, from which its layout and its notation are found.
 *
 * @param line where it starts
 */
record Sampled(long line, List<String> values) {
  private static final int MOST = 1000;

  /** Returns those that are not blank, below the lines to skip. */
  static List<Sampled> from(Records records, boolean cut, int skippedLines) throws IOException {
    List<Sampled> sample = new ArrayList<>();
    Fields fields = new Fields();
    try {
      while (sample.size() < MOST && records.next(fields)) {
        if (fields.line() > skippedLines && fields.firstVisible(0) >= 0) {
          sample.add(new Sampled(fields.line(), fields.toList()));
        }
      }
    } catch (InputException e) {
      // The cut may lie inside quotes. A real fault is met again when the rows are read.
      if (!cut || sample.isEmpty()) {
        throw e;
      }
    }
    return sample;
  }

  /** Returns the tidied cells of one column that are not missing. */
  static List<String> column(List<Sampled> rows, int column) {
    List<String> cells = new ArrayList<>();
    for (Sampled row : rows) {
      String text = column < row.values.size() ? Cells.tidied(row.values.get(column)) : "";
      if (!Cells.isMissingNumber(text)) {
        cells.add(text);
      }
    }
    return cells;
  }
}
