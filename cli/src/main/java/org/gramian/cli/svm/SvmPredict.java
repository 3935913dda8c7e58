package org.gramian.cli.svm;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.libsvm.CNumbers;
import org.gramian.data.internal.libsvm.LibsvmData;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.libsvm.LibsvmPredictor;
import org.gramian.data.internal.libsvm.LibsvmRows;
import org.gramian.data.internal.libsvm.LibsvmTraining;
import org.gramian.data.internal.output.Changes;
import org.gramian.data.internal.output.Output;
import org.gramian.data.internal.read.Source;

/** svm-predict. */
final class SvmPredict {
  private final Consumer<String> info;
  private final Changes changes;
  private final List<Path> files;
  private final Scores scores = new Scores();
  private boolean probability;

  SvmPredict(Flags flags, Console console) {
    boolean quiet = false;
    while (flags.next()) {
      switch (flags.letter()) {
        case 'b' -> probability = flags.whole() != 0;
        case 'q' -> quiet = true;
        default -> throw flags.unknown();
      }
    }
    this.info = console.unless(quiet);
    this.changes = console.changes();
    this.files = flags.files(3, 3);
  }

  void run() throws IOException {
    Path input = Flags.readable(files.get(0), "input file");
    Output.RESULT.check(files.get(2), files.subList(0, 2));
    LibsvmModel model = load(Flags.readable(files.get(1), "model file"));
    boolean classifies = model.type().classifies();
    if (probability && !model.hasProbabilities() && model.classes() > 1) {
      // Scripts may look for LIBSVM's spelling.
      throw new InputException("Model does not support probabiliy estimates");
    } else if (!probability && model.hasProbabilities()) {
      info.accept("Model supports probability estimates, but disabled in prediction.\n");
    } else if (probability && !classifies) {
      info.accept(LibsvmTraining.laplaceNote(CNumbers.brief(model.probabilities().a()[0])));
    }
    try (LibsvmRows rows = LibsvmRows.toPredict(Source.of(input), model)) {
      changes.write(files.get(2), out -> write(model, probability && classifies, rows, out));
    }
    info.accept(
        classifies
            ? "Accuracy = " + scores.accuracy() + " " + scores.counts() + " (classification)\n"
            : "Mean squared error = "
                + scores.meanSquaredError()
                + " (regression)\nSquared correlation coefficient = "
                + scores.squaredCorrelation()
                + " (regression)\n");
  }

  private static LibsvmModel load(Path file) throws IOException {
    try (InputStream raw = Inputs.open(file)) {
      InputStream in = Inputs.unpacked(raw, file.toString());
      if (!LibsvmModelReader.isNextIn(in)) {
        throw new InputException(
            file
                + " is not a LIBSVM model. For a model that gramian train saved, use gramian predict.");
      }
      return LibsvmModelReader.read(in, file.toString());
    } catch (InputException e) {
      throw new InputException(e.getMessage() + "\ncan't open model file " + file, e);
    }
  }

  private void write(
      LibsvmModel model, boolean withProbabilities, LibsvmRows rows, OutputStream out)
      throws IOException {
    Writer text = new OutputStreamWriter(out, StandardCharsets.US_ASCII);
    if (withProbabilities) {
      text.write(
          model.type().hasLabels()
              ? Arrays.stream(model.labels())
                  .mapToObj(String::valueOf)
                  .collect(Collectors.joining(" ", "labels ", "\n"))
              : "label normal outlier\n");
    }
    LibsvmPredictor predictor = new LibsvmPredictor(model);
    for (LibsvmData batch = rows.next(); !batch.rows().isEmpty(); batch = rows.next()) {
      List<LibsvmPredictor.Answer> answers =
          predictor.map(
              batch.rows(),
              withProbabilities ? predictor::withProbabilities : predictor::withoutProbabilities);
      for (int row = 0; row < answers.size(); row++) {
        double prediction = answers.get(row).prediction();
        text.write(CNumbers.full(prediction));
        for (double share : answers.get(row).probabilities()) {
          text.write(" " + CNumbers.brief(share));
        }
        text.write('\n');
        scores.add(prediction, batch.targets()[row]);
      }
    }
    text.flush();
  }
}
