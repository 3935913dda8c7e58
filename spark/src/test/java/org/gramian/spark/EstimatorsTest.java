package org.gramian.spark;

import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.evaluation.BinaryClassificationEvaluator;
import org.apache.spark.ml.feature.MinMaxScaler;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.tuning.CrossValidator;
import org.apache.spark.ml.tuning.CrossValidatorModel;
import org.apache.spark.ml.tuning.ParamGridBuilder;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Scaling;
import org.gramian.kernel.Kernels;
import org.gramian.learn.Svc;
import org.gramian.learn.Svr;
import org.gramian.model.FitReport;
import org.gramian.model.Regressor;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Prediction;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimatorsTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("gramian.root"), "examples");
  private static final String KERNEL = "gaussian(gamma=2)";
  private static final Frames ROWS = Frames.of(600);
  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark = Frames.session("local[2]").getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static Dataset<Row> table(String name) {
    return spark
        .read()
        .option("header", true)
        .option("inferSchema", true)
        .csv(EXAMPLES.resolve(name).toString());
  }

  @Test
  void aWeightedRegressionIsThatOfOneMachineAndOpensWithoutSpark() throws IOException {
    double[] weights = IntStream.range(0, 600).mapToDouble(k -> k % 3).toArray();
    Regressor<Vector> alone =
        Svr.with(Kernels.gaussian(2))
            .c(4)
            .epsilon(0.05)
            .tolerance(1e-5)
            .fit(ROWS.vectors(), ROWS.targets(), weights);
    GramianModel model =
        new GramianRegressor()
            .setKernel(KERNEL)
            .setC(4)
            .setEpsilon(0.05)
            .setTol(1e-5)
            .setLabelCol("target")
            .setWeightCol("w")
            .fit(ROWS.in(spark).withColumn("w", expr("id % 3")));
    model.write().save(folder.resolve("stage").toString());
    Model opened = Model.load(folder.resolve("stage/gramian.model"));
    for (Row row : model.transform(ROWS.in(spark)).collectAsList()) {
      Vector x = ROWS.vectors().get(row.getInt(0));
      assertThat(row.getDouble(4))
          .isCloseTo(alone.predict(x), within(1e-3))
          .isEqualTo(opened.predict(Vector.of(0, x.get(0), x.get(1), x.get(2))).value());
    }
  }

  @Test
  void anApproximationOfEnoughRankNearsTheExactObjective() {
    FitReport report =
        new GramianClassifier().setKernel(KERNEL).setRank(200).fit(ROWS.in(spark)).model().report();
    assertThat(report.converged()).isTrue();
    assertThat(report.objective().orElseThrow())
        .isCloseTo(
            Svc.with(Kernels.gaussian(2))
                .fit(ROWS.vectors(), ROWS.labels())
                .report()
                .objective()
                .orElseThrow(),
            withinPercentage(0.3));
  }

  @Test
  void aCrossValidatorOverAPipelineChoosesSavesAndLoads() throws IOException {
    GramianClassifier classifier = new GramianClassifier().setFeaturesCol("scaled").setC(10);
    Pipeline pipeline =
        new Pipeline()
            .setStages(
                new PipelineStage[] {
                  new MinMaxScaler().setInputCol("features").setOutputCol("scaled"), classifier
                });
    CrossValidatorModel best =
        new CrossValidator()
            .setEstimator(pipeline)
            .setEvaluator(new BinaryClassificationEvaluator())
            .setNumFolds(2)
            .setEstimatorParamMaps(
                new ParamGridBuilder()
                    .addGrid(
                        classifier.kernel(),
                        scala.jdk.javaapi.CollectionConverters.asScala(
                            List.of("linear()", "gaussian(gamma=8)")))
                    .build())
            .fit(ROWS.in(spark));
    assertThat(best.avgMetrics()[1]).isGreaterThan(0.85).isGreaterThan(best.avgMetrics()[0] + 0.1);
    best.save(folder.resolve("cv").toString());
    CrossValidatorModel loaded = CrossValidatorModel.load(folder.resolve("cv").toString());
    assertThat(loaded.transform(ROWS.in(spark)).collectAsList())
        .isEqualTo(best.transform(ROWS.in(spark)).collectAsList());
    assertThat(((Pipeline) loaded.getEstimator()).getStages()[1].getOrDefault(classifier.c()))
        .isEqualTo(10.0);
  }

  @Test
  void moleculesBesideAVectorLearnWhatTheLibraryLearns() throws IOException {
    String molecules = "tanimoto(wl(h=2))[smiles] + ";
    Model alone =
        Trainer.defaults()
            .kernel(molecules + "gaussian(gamma=0.01)[temperature]")
            .scale(Scaling.NONE)
            .fit(
                org.gramian.pipeline.Dataset.read(
                    DataSource.of(EXAMPLES.resolve("compounds.csv"))));
    Dataset<Row> data =
        new VectorAssembler()
            .setInputCols(new String[] {"temperature"})
            .setOutputCol("v")
            .transform(table("compounds.csv"));
    Model spread =
        new GramianRegressor()
            .setInputCols("smiles", "v")
            .setLabelCol("solubility")
            .setKernel(molecules + "gaussian(gamma=0.01)[v]")
            .fit(data)
            .model();
    assertThat(spread.predict(Map.of("smiles", "CCO", "v", "1:30")).value())
        .isCloseTo(alone.predict(Map.of("smiles", "CCO", "temperature", 30)).value(), within(0.01));
  }

  @Test
  void textWithNamedClassesGetsTheDefaultKernel() {
    Dataset<Row> tickets = table("tickets.csv");
    Dataset<Row> scored =
        new GramianClassifier()
            .setFeaturesCol("message")
            .setLabelCol("team")
            .fit(tickets)
            .transform(tickets);
    assertThat(scored.where("prediction = team").count()).isGreaterThan(9 * tickets.count() / 10);
  }

  @Test
  void aModelOfATableScoresAsItDoesWithoutSpark() throws IOException {
    Model model =
        Trainer.defaults()
            .probability(0)
            .fit(org.gramian.pipeline.Dataset.read(DataSource.of(EXAMPLES.resolve("pumps.csv"))));
    List<Prediction> expected =
        model.predict(
            org.gramian.pipeline.Dataset.read(DataSource.of(EXAMPLES.resolve("pumps-test.csv"))),
            Resources.defaults());
    List<Row> rows =
        GramianModel.of(model)
            .transform(table("pumps-test.csv"))
            .select("prediction", "probability")
            .collectAsList();
    assertThat(rows.stream().map(row -> row.getString(0)))
        .containsExactlyElementsOf(expected.stream().map(Prediction::label).toList());
    assertThat(rows.get(0).<org.apache.spark.ml.linalg.Vector>getAs(1).apply(1))
        .isEqualTo(expected.get(0).probability("yes"));
  }

  @Test
  void aBadRowFailsTheJobWithItsCauseAndItsId() {
    Dataset<Row> data =
        spark
            .range(3000)
            .selectExpr(
                "id",
                "if(id = 1234, 'C1CC(', 'CCO') as smiles",
                "if(id = 77, null, id % 2) as label");
    GramianClassifier classifier = new GramianClassifier().setFeaturesCol("smiles").setIdCol("id");
    assertThatThrownBy(() -> classifier.fit(data.where("id != 77")))
        .hasMessageContaining("the row whose \"id\" is 1234, column \"smiles\"");
    assertThatThrownBy(() -> classifier.fit(data.where("id != 1234")))
        .hasMessageContaining("the row whose \"id\" is 77, column \"label\": the value is missing");
    assertThat(spark.sparkContext().getPersistentRDDs().size()).isZero();
  }

  @Test
  void theCommandLinesScalingAndEncodingAreAnOption() throws IOException {
    Trainer trainer = Trainer.defaults().kernel("gaussian(gamma=0.2)").tolerance(1e-6);
    Dataset<Row> pumps = table("pumps.csv");
    Model alone = trainer.fit(DataSource.of(EXAMPLES.resolve("pumps.csv")));
    GramianModel model =
        new GramianClassifier()
            .setInputCols(alone.columns().toArray(String[]::new))
            .setLabelCol(alone.target())
            .setScale("auto")
            .setKernel("gaussian(gamma=0.2)")
            .setTol(1e-6)
            .fit(pumps);
    assertThat(model.model().report().objective().orElseThrow())
        .isCloseTo(alone.report().objective().orElseThrow(), withinPercentage(1e-4));
    assertThat(
            model.transform(pumps).select("prediction").collectAsList().stream()
                .map(row -> row.getString(0)))
        .containsExactlyElementsOf(
            alone
                .predict(
                    org.gramian.pipeline.Dataset.read(DataSource.of(EXAMPLES.resolve("pumps.csv"))),
                    Resources.defaults())
                .stream()
                .map(Prediction::label)
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"svc, 0", "svc, 60", "ridge-classifier, 0"})
  void probabilitiesOfManyClassesAreNearThoseOfOneMachine(String learner, int rank) {
    List<Vector> fromOne =
        ROWS.vectors().stream().map(x -> Vector.of(0, x.get(0), x.get(1), x.get(2))).toList();
    Model alone =
        Trainer.defaults()
            .kernel(KERNEL)
            .set("learner", learner)
            .probability(0)
            .fit(
                org.gramian.pipeline.Dataset.of(
                    DataSource.ofVectors(
                        fromOne,
                        Arrays.stream(ROWS.targets())
                            .mapToObj(y -> y < -0.2 ? 0 : y < 0.2 ? 1 : 2)
                            .toList())));
    Dataset<Row> data =
        ROWS.in(spark).withColumn("label", expr("if(target < -0.2, 0, if(target < 0.2, 1, 2))"));
    List<Row> scored =
        new GramianClassifier()
            .setLearner(learner)
            .setKernel(KERNEL)
            .setRank(rank)
            .setProbability(true)
            .fit(data)
            .transform(data)
            .collectAsList();
    assertThat(
            scored.stream()
                .mapToDouble(
                    row ->
                        Math.abs(
                            row.<org.apache.spark.ml.linalg.Vector>getAs("probability").apply(2)
                                - alone.predict(fromOne.get(row.getInt(0))).probability("2")))
                .average()
                .orElseThrow())
        .isLessThan(0.04);
  }

  @Test
  void aStringThatTheSampleLacksIsACategory() {
    Dataset<Row> data =
        spark
            .range(20_000)
            .selectExpr(
                "id / 20000 as a",
                "if(id = 18, 'z', null) as q",
                "map(id, id) as key",
                "double(id > 9000) as label");
    assertThat(
            new GramianClassifier()
                .setInputCols("a", "q")
                .setIdCol("key")
                .setRank(10)
                .fit(data)
                .model()
                .columns())
        .containsExactly("a", "q");
  }

  @Test
  void aThresholdIsInTheModelsFileToo() {
    Dataset<Row> data = ROWS.in(spark);
    GramianModel model = new GramianClassifier().setKernel(KERNEL).setThreshold(0.7).fit(data);
    assertThat(GramianModel.of(model.model()).transform(data).collectAsList())
        .isEqualTo(model.transform(data).collectAsList());
  }

  @Test
  void classPairsShareTheirRounds() {
    IntUnaryOperator jobs =
        classes -> {
          int before = spark.sparkContext().dagScheduler().numTotalJobs();
          new GramianClassifier()
              .setKernel(KERNEL)
              .fit(ROWS.in(spark).withColumn("label", expr("id % " + classes)));
          return spark.sparkContext().dagScheduler().numTotalJobs() - before;
        };
    assertThat(jobs.applyAsInt(8)).isLessThan(2 * jobs.applyAsInt(2));
  }

  @Test
  void aRegressorSavesAndLoads() throws IOException {
    new GramianRegressor().setEpsilon(0.3).save(folder.resolve("r").toString());
    GramianRegressor loaded = GramianRegressor.read().load(folder.resolve("r").toString());
    assertThat(loaded.getOrDefault(loaded.epsilon())).isEqualTo(0.3);
  }

  @Test
  void repeatedRowsDoNotDecideTheWidth() {
    Dataset<Row> data = spark.range(3000).selectExpr("double(id % 2) as label");
    Dataset<Row> vectors =
        new VectorAssembler()
            .setInputCols(new String[] {"x"})
            .setOutputCol("features")
            .transform(data.withColumn("x", expr("label * 4")));
    assertThat(new GramianClassifier().fit(vectors).model().kernel())
        .isEqualTo("gaussian(gamma=0.0625)");
  }

  @Test
  void tooFewRoundsEndAFitUnconverged() {
    GramianClassifier classifier = new GramianClassifier().setKernel(KERNEL).setTol(1e-9);
    assertThat(classifier.setMaxIter(1).fit(Frames.of(3000).in(spark)).model().report().stop())
        .isEqualTo(FitReport.Stop.STEP_LIMIT);
  }

  @Test
  void probabilitiesGoToTheColumnThatIsNamed() throws IOException {
    List<Vector> fromOne =
        ROWS.vectors().stream().map(x -> Vector.of(0, x.get(0), x.get(1), x.get(2))).toList();
    Model model =
        Trainer.defaults()
            .probability(0)
            .fit(org.gramian.pipeline.Dataset.read(DataSource.ofVectors(fromOne, ROWS.labels())));
    Dataset<Row> scored =
        GramianModel.of(model).setProbabilityCol("chances").transform(ROWS.in(spark));
    assertThat(scored.columns()).doesNotContain("probability");
    Row first = scored.first();
    assertThat(first.<org.apache.spark.ml.linalg.Vector>getAs("chances").apply(1))
        .isEqualTo(model.predict(fromOne.get(first.getInt(0))).probability(model.classes().get(1)));
  }

  @Test
  void labelsThatAreStringsKeepTheirSpelling() {
    Dataset<Row> data = ROWS.in(spark).withColumn("label", expr("if(label > 0, '1.10', 'NA')"));
    assertThat(new GramianClassifier().fit(data).model().classes()).containsExactly("1.10", "NA");
  }
}
