package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.libsvm.LibsvmData;
import org.gramian.data.internal.libsvm.LibsvmRows;
import org.gramian.data.internal.read.Source;

/** The rows of a LIBSVM file, in the forms that the JVM's libraries take. */
record Examples(double[] targets, List<Vector> vectors) {
  static Examples read(Path file, int most) throws IOException {
    try (LibsvmRows rows = LibsvmRows.of(Source.of(file).head(most))) {
      LibsvmData data = rows.all();
      return new Examples(data.targets(), data.rows());
    }
  }

  int features() {
    return vectors.stream()
        .filter(vector -> vector.entries() > 0)
        .mapToInt(vector -> vector.index(vector.entries() - 1))
        .max()
        .orElse(0);
  }

  double[][] dense(int features) {
    return vectors.stream()
        .map(vector -> IntStream.rangeClosed(1, features).mapToDouble(vector::get).toArray())
        .toArray(double[][]::new);
  }

  libsvm.svm_node[][] nodes() {
    return vectors.stream()
        .map(
            vector ->
                IntStream.range(0, vector.entries())
                    .mapToObj(
                        entry -> {
                          libsvm.svm_node node = new libsvm.svm_node();
                          node.index = vector.index(entry);
                          node.value = vector.value(entry);
                          return node;
                        })
                    .toArray(libsvm.svm_node[]::new))
        .toArray(libsvm.svm_node[][]::new);
  }

  /** Returns the accuracy of some predictions, or for regression their mean squared error. */
  double score(IntToDoubleFunction prediction, boolean regression) {
    return IntStream.range(0, targets.length)
        .mapToDouble(row -> prediction.applyAsDouble(row) - targets[row])
        .map(error -> regression ? error * error : error == 0 ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
