package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.read.SourceReader;

/** The rows of a LIBSVM file, in the forms that the JVM's libraries take. */
record Examples(double[] targets, List<Vector> vectors) {
  static Examples read(Path file, int most) throws IOException {
    DoubleStream.Builder targets = DoubleStream.builder();
    List<Vector> vectors = new ArrayList<>();
    try (SourceReader reader = new SourceReader(Source.of(file).head(most))) {
      for (Row row = reader.next(); row != null; row = reader.next()) {
        targets.add(Double.parseDouble(row.text(0)));
        vectors.add(row.vector());
      }
    }
    return new Examples(targets.build().toArray(), vectors);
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
