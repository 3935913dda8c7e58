package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.gramian.pipeline.CrossValidation;
import org.gramian.pipeline.Prediction;
import org.gramian.pipeline.PredictionStream;

/** The columns of predictions. */
record PredictionCsv(List<String> classes, boolean calibrated, boolean hasSd, boolean hasCoverage) {
  void write(PredictionStream predictions, Sheet sheet) throws IOException {
    // An error in the first rows should come before any output.
    boolean more = predictions.next();
    writeHeader(predictions.idColumn(), sheet);
    sheet.endRow();
    for (; more; more = predictions.next()) {
      write(predictions.id(), predictions.prediction(), sheet);
      sheet.endRow();
      if (!predictions.ready()) {
        sheet.flush();
      }
    }
  }

  void write(CrossValidation folds, Sheet sheet) {
    writeHeader(folds.idColumn(), sheet);
    sheet.text("fold");
    sheet.endRow();
    for (CrossValidation.HeldOut record : folds.predictions()) {
      write(record.id(), record.prediction(), sheet);
      record.fold().ifPresent(fold -> sheet.number(fold + 1));
      sheet.endRow();
    }
  }

  private void writeHeader(Optional<String> id, Sheet sheet) {
    id.ifPresent(sheet::text);
    sheet.text("prediction");
    if (classes.size() == 2) {
      sheet.text("score");
    } else {
      classes.forEach(name -> sheet.text("score_" + name));
    }
    if (calibrated) {
      classes.forEach(name -> sheet.text("p_" + name));
    }
    if (hasSd) {
      sheet.text("sd");
    }
    if (hasCoverage) {
      (classes.isEmpty() ? List.of("lower", "upper") : List.of("plausible")).forEach(sheet::text);
      sheet.text("novelty");
    }
  }

  private void write(Optional<String> id, Prediction prediction, Sheet sheet) {
    id.ifPresent(sheet::text);
    if (prediction.isEmpty()) {
      return;
    }
    if (classes.isEmpty()) {
      writeNumber(prediction, sheet);
    } else {
      writeClass(prediction, sheet);
    }
    if (hasCoverage) {
      sheet.number(prediction.novelty());
    }
  }

  private void writeNumber(Prediction prediction, Sheet sheet) {
    sheet.number(prediction.value());
    if (hasSd) {
      sheet.number(prediction.sd());
    }
    if (hasCoverage) {
      sheet.number(prediction.lower());
      sheet.number(prediction.upper());
    }
  }

  private void writeClass(Prediction prediction, Sheet sheet) {
    sheet.text(prediction.label());
    if (classes.size() == 2) {
      sheet.number(prediction.score());
    } else {
      classes.forEach(name -> sheet.number(prediction.score(name)));
    }
    if (calibrated) {
      classes.forEach(name -> sheet.number(prediction.probability(name)));
    }
    if (hasCoverage) {
      sheet.text(String.join("|", prediction.plausible()));
    }
  }
}
