package org.gramian.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;
import org.gramian.pipeline.PredictionStream;

/** Writes predictions as CSV, in which users' text stays text. */
final class PredictionCsv {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final List<String> classes;
  private final Optional<String> positive;
  private final OptionalDouble threshold;
  private final boolean guardFormulas;
  private final boolean onScreen;
  private long rows;
  private long guardedCells;

  PredictionCsv(Model model, OptionalDouble threshold, boolean guardFormulas, boolean onScreen) {
    this.classes = model.classes();
    this.positive = model.positiveClass();
    this.threshold = threshold;
    this.guardFormulas = guardFormulas;
    this.onScreen = onScreen;
  }

  void write(PredictionStream predictions, OutputStream out) throws IOException {
    // An error in the first rows should come before any output.
    boolean more = predictions.next();
    CsvWriter csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .build(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    csv.writeRecord(header(predictions.idColumn()));
    for (; more; more = predictions.next()) {
      csv.writeRecord(cells(predictions.id(), predictions.prediction()));
      rows++;
    }
    csv.flush();
  }

  private List<String> header(Optional<String> id) {
    List<String> names = new ArrayList<>();
    id.ifPresent(name -> names.add(text(name)));
    names.add("prediction");
    if (positive.isPresent()) {
      names.add("score");
    } else {
      classes.forEach(name -> names.add(text("score_" + name)));
    }
    return names;
  }

  private List<String> cells(Optional<String> id, Prediction prediction) {
    List<String> cells = new ArrayList<>();
    id.ifPresent(name -> cells.add(text(name)));
    if (classes.isEmpty()) {
      cells.add(Numbers.quickly(prediction.value()));
    } else if (positive.isPresent()) {
      cells.add(text(labelOfTwo(prediction, positive.get())));
      cells.add(Numbers.quickly(prediction.score()));
    } else {
      cells.add(text(prediction.label()));
      classes.forEach(name -> cells.add(Numbers.quickly(prediction.score(name))));
    }
    return cells;
  }

  private String labelOfTwo(Prediction prediction, String positiveClass) {
    if (threshold.isEmpty()) {
      return prediction.label();
    }
    return prediction.score() > threshold.getAsDouble()
        ? positiveClass
        : classes.get(1 - classes.indexOf(positiveClass));
  }

  private String text(String value) {
    String shown = onScreen ? Text.printable(value) : value;
    if (guardFormulas
        && !value.isEmpty()
        && FORMULA_STARTS.indexOf(value.charAt(0)) >= 0
        && !Decimals.isNumber(value)) {
      guardedCells++;
      return "'" + shown;
    }
    return shown;
  }

  long rows() {
    return rows;
  }

  long guardedCells() {
    return guardedCells;
  }
}
