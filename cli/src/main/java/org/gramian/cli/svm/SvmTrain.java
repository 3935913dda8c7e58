package org.gramian.cli.svm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.gramian.InputException;
import org.gramian.data.internal.libsvm.LibsvmData;
import org.gramian.data.internal.libsvm.LibsvmKernel;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmModelWriter;
import org.gramian.data.internal.libsvm.LibsvmRows;
import org.gramian.data.internal.libsvm.LibsvmSettings;
import org.gramian.data.internal.libsvm.LibsvmTraining;
import org.gramian.data.internal.libsvm.SvmType;
import org.gramian.data.internal.output.Output;
import org.gramian.data.internal.read.Source;

/** svm-train. */
final class SvmTrain {
  private final Console console;
  private final List<Path> files;
  private final Map<Integer, Double> classWeights = new LinkedHashMap<>();
  private int type;
  private int kernel = 2;
  private int degree = 3;
  private double gamma;
  private double offset;
  private double c = 1;
  private double nu = 0.5;
  private double epsilon = 0.1;
  private double cacheMegabytes = 100;
  private double tolerance = 0.001;
  private int shrinking = 1;
  private int probability;
  private int folds;
  private boolean quiet;

  SvmTrain(Flags flags, Console console) {
    this.console = console;
    while (flags.next()) {
      switch (flags.letter()) {
        case 's' -> type = flags.whole();
        case 't' -> kernel = flags.whole();
        case 'd' -> degree = flags.whole();
        case 'g' -> gamma = flags.number();
        case 'r' -> offset = flags.number();
        case 'c' -> c = flags.number();
        case 'n' -> nu = flags.number();
        case 'p' -> epsilon = flags.number();
        case 'm' -> cacheMegabytes = flags.number();
        case 'e' -> tolerance = flags.number();
        case 'h' -> shrinking = flags.whole();
        case 'b' -> probability = flags.whole();
        case 'w' ->
            classWeights.merge(flags.attached(), flags.number(), (first, second) -> first * second);
        case 'v' -> folds = folds(flags.whole());
        case 'q' -> quiet = true;
        default -> throw flags.unknown();
      }
    }
    this.files = flags.files(1, 2);
  }

  private static int folds(int count) {
    if (count < 2) {
      throw new Flags.Misuse("n-fold cross validation: n must >= 2");
    }
    return count;
  }

  void run() throws IOException {
    Path input = Flags.readable(files.get(0), "input file");
    Path output = files.size() > 1 ? files.get(1) : Path.of(input.getFileName() + ".model");
    LibsvmSettings.faultOfCodes(type, kernel, shrinking, probability).ifPresent(SvmTrain::refuse);
    if (folds == 0) {
      Output.MODEL.check(output, List.of(input));
    }
    LibsvmData data;
    try (LibsvmRows rows = LibsvmRows.of(Source.of(input))) {
      data = rows.all();
    }
    LibsvmSettings settings = settings(data);
    settings.fault(data.targets()).ifPresent(SvmTrain::refuse);
    // LIBSVM's grid search never reads stderr, and would stall once that pipe was full.
    Set<String> said = ConcurrentHashMap.newKeySet();
    LibsvmTraining training =
        new LibsvmTraining(
            settings,
            console.unless(quiet),
            warning -> console.warn(said.add(warning) ? warning : ""));
    if (folds > 0) {
      crossValidate(training, data);
    } else {
      LibsvmModel model = training.train(data).model();
      console.changes().write(output, out -> LibsvmModelWriter.write(model, out));
    }
  }

  private static void refuse(String reason) {
    throw new InputException("ERROR: " + reason);
  }

  private LibsvmSettings settings(LibsvmData data) {
    double width = gamma == 0 && data.largestIndex() > 0 ? 1.0 / data.largestIndex() : gamma;
    return new LibsvmSettings(
        SvmType.of(type),
        new LibsvmKernel(LibsvmKernel.Type.of(kernel), degree, width, offset),
        c,
        nu,
        epsilon,
        tolerance,
        cacheMegabytes,
        classWeights,
        probability == 1,
        0,
        OptionalLong.empty());
  }

  private void crossValidate(LibsvmTraining training, LibsvmData data) {
    double[] predictions = training.crossValidate(data, folds);
    Scores scores = new Scores();
    for (int row = 0; row < predictions.length; row++) {
      scores.add(predictions[row], data.targets()[row]);
    }
    console.print(
        training.settings().type().classifies()
            ? "Cross Validation Accuracy = " + scores.accuracy() + "\n"
            : "Cross Validation Mean squared error = "
                + scores.meanSquaredError()
                + "\nCross Validation Squared correlation coefficient = "
                + scores.squaredCorrelation()
                + "\n");
  }
}
