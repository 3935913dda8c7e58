package org.gramian.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Writes CSV in which users' text stays text. */
final class Sheet {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final CsvWriter csv;
  private final boolean guardsFormulas;
  private final boolean onScreen;
  private final List<String> cells = new ArrayList<>();
  private int width;
  private long lines;
  private long guardedCells;

  Sheet(OutputStream out, boolean guardsFormulas, boolean onScreen) {
    this.csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(new LoneEmptyCells())
            .build(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    this.guardsFormulas = guardsFormulas;
    this.onScreen = onScreen;
  }

  /** Many readers pass over a blank line, so an empty row of one cell gets quotes. */
  private final class LoneEmptyCells implements QuoteStrategy {
    @Override
    public boolean quoteEmpty(int line, int field) {
      return width == 1;
    }
  }

  void text(String value) {
    boolean guarded =
        guardsFormulas
            && !value.isEmpty()
            && FORMULA_STARTS.indexOf(value.charAt(0)) >= 0
            && !Decimals.isNumber(value);
    guardedCells += guarded ? 1 : 0;
    cells.add((guarded ? "'" : "") + (onScreen ? Text.printable(value) : value));
  }

  void number(double value) {
    cells.add(Numbers.quickly(value));
  }

  /** Ends a row, with empty cells up to the header's width. */
  void endRow() {
    width = lines == 0 ? cells.size() : width;
    cells.addAll(Collections.nCopies(width - cells.size(), ""));
    csv.writeRecord(cells);
    cells.clear();
    lines++;
  }

  void flush() throws IOException {
    csv.flush();
  }

  /** Returns the number of rows below the header. */
  long rows() {
    return lines - 1;
  }

  long guardedCells() {
    return guardedCells;
  }
}
