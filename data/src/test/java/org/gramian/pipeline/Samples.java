package org.gramian.pipeline;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.gramian.Resources;

/** Small data sets written out in tests. Rows are separated by " / ". */
final class Samples {
  private Samples() {}

  static DataSource source(String name, String rows) {
    return source(name, rows.replace(" / ", "\n").getBytes(StandardCharsets.UTF_8));
  }

  static DataSource source(String name, byte[] bytes) {
    return DataSource.of(new ByteArrayInputStream(bytes), name);
  }

  static Dataset read(DataSource source) {
    try {
      return Dataset.read(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Dataset libsvm(String rows) {
    return read(source("data.libsvm", rows));
  }

  static Dataset csv(String rows) {
    return read(source("data.csv", rows));
  }

  /** Returns a table with numbers, a category, gaps, and a target of classes or of numbers. */
  static String table(long seed, int rows, int classes) {
    Random random = new Random(seed);
    StringJoiner text = new StringJoiner("\n").add("size,age,site,y");
    for (int row = 0; row < rows; row++) {
      double size = 1000 + 300 * random.nextGaussian();
      double age = random.nextDouble();
      int site = random.nextInt(3);
      double y = Math.sin(size / 300) + age * site + 0.3 * random.nextGaussian();
      String target =
          classes == 0
              ? String.valueOf(50_000 * y)
              : "c" + Math.floorMod((int) Math.floor(y), classes);
      text.add(
          size + "," + (random.nextInt(10) == 0 ? "NA" : age) + ",site " + site + "," + target);
    }
    return text.toString();
  }

  static byte[] bytes(Model model) {
    try {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      model.save(out);
      return out.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Prediction> predictions(Model model, DataSource source) throws IOException {
    List<Prediction> predictions = new ArrayList<>();
    try (PredictionStream stream = model.predict(source, Resources.defaults())) {
      while (stream.next()) {
        predictions.add(stream.prediction());
      }
    }
    return predictions;
  }

  /** Returns the linear kernel's matrix, which shows what the preprocessing made of the rows. */
  static double[][] dots(Trainer trainer, Dataset rows, Dataset columns) {
    List<double[]> matrix = new ArrayList<>();
    trainer.kernel("linear()").gram(rows, columns, matrix::add);
    return matrix.toArray(double[][]::new);
  }
}
