package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;
import org.gramian.pipeline.PredictionStream;

/** The columns of predictions. */
final class PredictionCsv {
  private final List<String> classes;
  private final Optional<String> positive;
  private final List<String> withProbabilities;
  private final OptionalDouble threshold;

  PredictionCsv(Model model, OptionalDouble threshold) {
    this.classes = model.classes();
    this.positive = model.positiveClass();
    this.withProbabilities = model.calibrated() ? classes : List.of();
    this.threshold = threshold;
  }

  void write(PredictionStream predictions, Sheet sheet) throws IOException {
    // An error in the first rows should come before any output.
    boolean more = predictions.next();
    predictions.idColumn().ifPresent(sheet::text);
    writeHeader(sheet);
    for (; more; more = predictions.next()) {
      predictions.id().ifPresent(sheet::text);
      write(predictions.prediction(), sheet);
      if (!predictions.ready()) {
        sheet.flush();
      }
    }
  }

  private void writeHeader(Sheet sheet) {
    sheet.text("prediction");
    if (positive.isPresent()) {
      sheet.text("score");
    } else {
      classes.forEach(name -> sheet.text("score_" + name));
    }
    withProbabilities.forEach(name -> sheet.text("p_" + name));
    sheet.endRow();
  }

  private void write(Prediction prediction, Sheet sheet) {
    if (prediction.isEmpty()) {
      sheet.endRow();
      return;
    }
    if (classes.isEmpty()) {
      sheet.number(prediction.value());
    } else if (positive.isPresent()) {
      sheet.text(labelOfTwo(prediction, positive.get()));
      sheet.number(prediction.score());
    } else {
      sheet.text(prediction.label());
      classes.forEach(name -> sheet.number(prediction.score(name)));
    }
    withProbabilities.forEach(name -> sheet.number(prediction.probability(name)));
    sheet.endRow();
  }

  private String labelOfTwo(Prediction prediction, String positiveClass) {
    if (threshold.isEmpty()) {
      return prediction.label();
    }
    return prediction.score() > threshold.getAsDouble()
        ? positiveClass
        : classes.get(1 - classes.indexOf(positiveClass));
  }
}
