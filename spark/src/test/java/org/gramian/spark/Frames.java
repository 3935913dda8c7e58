package org.gramian.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.gramian.Vector;

/** Generated rows, as a data frame and as the library takes them. */
record Frames(List<Vector> vectors, double[] targets) {
  static Frames of(int rows) {
    Random random = new Random(1);
    List<Vector> vectors =
        Stream.generate(() -> Vector.of(random.doubles(3, -1, 1).toArray())).limit(rows).toList();
    return new Frames(
        vectors,
        vectors.stream()
            .mapToDouble(x -> Math.sin(4 * x.get(0)) * x.get(1) + 0.2 * random.nextGaussian())
            .toArray());
  }

  static SparkSession.Builder session(String master) {
    return SparkSession.builder()
        .master(master)
        .config("spark.ui.enabled", false)
        .config("spark.sql.shuffle.partitions", 2);
  }

  List<Double> labels() {
    return Arrays.stream(targets).mapToObj(target -> target > 0 ? 1.0 : 0.0).toList();
  }

  Dataset<Row> in(SparkSession spark) {
    List<Double> labels = labels();
    return spark.createDataFrame(
        IntStream.range(0, targets.length)
            .mapToObj(
                k ->
                    RowFactory.create(
                        k,
                        Vectors.dense(
                            IntStream.range(0, 3).mapToDouble(vectors.get(k)::get).toArray()),
                        labels.get(k),
                        targets[k]))
            .toList(),
        new StructType()
            .add("id", "int")
            .add("features", SQLDataTypes.VectorType())
            .add("label", "double")
            .add("target", "double"));
  }
}
