package org.gramian.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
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
  private long lines;
  private long guardedCells;

  Sheet(OutputStream out, boolean guardsFormulas, boolean onScreen) {
    this.csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .build(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    this.guardsFormulas = guardsFormulas;
    this.onScreen = onScreen;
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

  void endRow() {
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
