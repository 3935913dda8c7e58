package org.gramian.examples.spark;

import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.classification.LinearSVC;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.gramian.spark.GramianClassifier;
import org.gramian.spark.GramianEstimator;
import org.gramian.spark.GramianModel;
import org.gramian.spark.GramianRegressor;

/**
 * Times fits for the benchmark. Each argument is one job: its name, learner (svc, svr or mllib),
 * training file, test file, kernel, C and rank, separated by tabs.
 */
public final class TimedFit {
  private TimedFit() {}

  public static void main(String[] args) {
    SparkSession spark = SparkSession.builder().appName("Gramian's benchmark").getOrCreate();
    for (String job : args) {
      run(spark, job.split("\t", -1));
    }
    spark.stop();
  }

  private static void run(SparkSession spark, String[] job) {
    boolean regression = job[1].equals("svr");
    Dataset<Row> training = read(spark, job[2], regression).cache();
    long rows = training.count();
    double c = Double.parseDouble(job[5]);
    long start = System.nanoTime();
    GramianEstimator<?> estimator = regression ? new GramianRegressor() : new GramianClassifier();
    Transformer model =
        job[1].equals("mllib")
            ? new LinearSVC().setRegParam(1 / (c * (double) rows)).fit(training)
            : estimator.setKernel(job[4]).setC(c).setRank(Integer.parseInt(job[6])).fit(training);
    System.out.println(job[0] + " fit: " + (System.nanoTime() - start) / 1e9);
    if (model instanceof GramianModel ours && ours.model().report().converged()) {
      System.out.println(job[0] + " objective: " + ours.model().report().objective().orElseThrow());
    }
    if (!job[3].isEmpty()) {
      Row right =
          model
              .transform(read(spark, job[3], regression))
              .selectExpr("avg(double(prediction = label))")
              .first();
      System.out.println(job[0] + " accuracy: " + right.getDouble(0));
    }
    training.unpersist();
  }

  private static Dataset<Row> read(SparkSession spark, String file, boolean regression) {
    Dataset<Row> rows =
        file.endsWith(".csv")
            ? spark.read().option("header", true).schema("features string, label double").csv(file)
            : spark.read().format("libsvm").load(file);
    return regression ? rows : rows.withColumn("label", functions.expr("double(label > 0)"));
  }
}
