package org.gramian.python;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.libsvm.LibsvmData;
import org.gramian.data.internal.libsvm.LibsvmImport;
import org.gramian.data.internal.libsvm.LibsvmKernel;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmPredictor;
import org.gramian.data.internal.libsvm.LibsvmSettings;
import org.gramian.data.internal.libsvm.LibsvmTraining;
import org.gramian.data.internal.libsvm.SvmType;
import org.gramian.data.internal.output.Output;
import org.gramian.data.internal.store.ModelFile;
import org.gramian.data.internal.store.ModelParts;

/** The machines of scikit-learn's classes, which are LIBSVM's. Classes are numbered from 0. */
public final class Machines {
  private final LibsvmModel model;
  private final LibsvmPredictor predictor;

  /** Takes the fitted attributes, with LIBSVM's signs. Without classes there are no counts. */
  public Machines(
      SvmType type,
      LibsvmKernel kernel,
      int[] counts,
      List<Vector> support,
      double[][] coefficients,
      double[] rho,
      double[] a,
      double[] b) {
    this.model =
        new LibsvmModel(
            type,
            kernel,
            IntStream.range(0, counts.length).toArray(),
            counts,
            support,
            coefficients,
            rho,
            new LibsvmModel.Probabilities(a, b, new double[0]));
    this.predictor = new LibsvmPredictor(model);
  }

  /** Fits to the rows at these positions, which the targets and the weights belong to. */
  public static LibsvmTraining.Trained fit(
      LibsvmSettings settings,
      List<Vector> rows,
      int[] positions,
      double[] targets,
      double[] weights,
      Notes notes) {
    // LIBSVM's own warnings here are all about convergence, which Python reads from the report.
    Consumer<String> warnings =
        line -> {
          if (!line.startsWith("WARNING")) {
            notes.note(line);
          }
        };
    return new LibsvmTraining(settings, text -> notes.note(text.strip()), warnings)
        .train(
            new LibsvmData(Arrays.stream(positions).mapToObj(rows::get).toList(), targets, weights),
            data ->
                IntStream.rangeClosed(0, (int) Arrays.stream(targets).max().orElseThrow())
                    .toArray());
  }

  /** Returns each machine's value, for one row after another. */
  public double[] values(List<Vector> rows) {
    return joined(predictor.map(rows, values -> values));
  }

  /** Returns each class's probability, likewise. */
  public double[] probabilities(List<Vector> rows) {
    return joined(
        predictor.map(rows, values -> predictor.withProbabilities(values).probabilities()));
  }

  /** Returns each class's votes and their fraction, likewise. */
  public double[] scores(List<Vector> rows) {
    return joined(predictor.map(rows, predictor::scores));
  }

  public double[] predictions(List<Vector> rows) {
    return predictor.map(rows, predictor::prediction).stream()
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  private static double[] joined(List<double[]> rows) {
    DoubleBuffer all = DoubleBuffer.allocate(Math.multiplyExact(rows.size(), rows.get(0).length));
    rows.forEach(all::put);
    return all.array();
  }

  /** Writes Gramian's model file, in which the later of two classes is the positive one. */
  public void save(Path file, LibsvmImport.Known known) throws IOException {
    ModelParts parts =
        LibsvmImport.of(model.labels().length == 2 ? model.swapped() : model, "the model", known);
    Output.MODEL.write(file, out -> ModelFile.write(parts, out));
  }
}
