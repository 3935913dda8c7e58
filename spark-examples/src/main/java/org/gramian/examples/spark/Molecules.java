package org.gramian.examples.spark;

import java.util.Locale;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.evaluation.RegressionEvaluator;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.gramian.spark.GramianRegressor;

/** Learns solubility from a molecule and a temperature. Its argument is the folder of examples. */
public final class Molecules {
  private Molecules() {}

  public static void main(String[] args) {
    SparkSession spark = SparkSession.builder().appName("Gramian's example").getOrCreate();
    Dataset<Row>[] halves =
        spark
            .read()
            .option("header", true)
            .option("inferSchema", true)
            .csv(args[0] + "/compounds.csv")
            .randomSplit(new double[] {0.8, 0.2}, 0);

    VectorAssembler conditions =
        new VectorAssembler().setInputCols(new String[] {"temperature"}).setOutputCol("conditions");
    GramianRegressor regressor =
        new GramianRegressor()
            .setInputCols("smiles", "conditions")
            .setKernel("tanimoto(wl(h=2))[smiles] + gaussian()[conditions]")
            .setLabelCol("solubility")
            .setC(10);
    PipelineModel model =
        new Pipeline().setStages(new PipelineStage[] {conditions, regressor}).fit(halves[0]);

    Dataset<Row> scored = model.transform(halves[1]);
    scored.select("smiles", "temperature", "solubility", "prediction").show(5, 40);
    System.out.printf(
        Locale.ROOT,
        "R² on the rows held out: %.3f%n",
        new RegressionEvaluator().setLabelCol("solubility").setMetricName("r2").evaluate(scored));
    spark.stop();
  }
}
