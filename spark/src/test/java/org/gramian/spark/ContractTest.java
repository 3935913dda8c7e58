package org.gramian.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.attribute.NominalAttribute;
import org.apache.spark.ml.classification.LinearSVC;
import org.apache.spark.ml.evaluation.BinaryClassificationEvaluator;
import org.apache.spark.ml.feature.StringIndexer;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.tuning.CrossValidator;
import org.apache.spark.ml.tuning.CrossValidatorModel;
import org.apache.spark.ml.tuning.ParamGridBuilder;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What Spark's own estimators promise. The tests that take an estimator run on LinearSVC too, as
 * the reference.
 */
class ContractTest {
  private static SparkSession spark;
  private static Dataset<Row> data;
  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark = Frames.session("local[2]").getOrCreate();
    data = Frames.of(300).in(spark);
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  static Stream<Estimator<?>> estimators() {
    return Stream.of(new LinearSVC().setMaxIter(3), new GramianClassifier());
  }

  private static <E extends Params> E with(E stage, String name, Object value) {
    stage.set(stage.getParam(name), value);
    return stage;
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void theColumnsKeepTheirMetadataAndTheirIdentity(Estimator<?> estimator) {
    Dataset<Row> plain = data.withColumn("colour", functions.expr("concat('c', id % 3)"));
    Dataset<Row> indexed =
        new StringIndexer().setInputCol("colour").setOutputCol("index").fit(plain).transform(plain);
    Transformer model = estimator.fit(indexed);
    Dataset<Row> scored = model.transform(indexed);
    assertThat(scored.schema().fields()).startsWith(indexed.schema().fields());
    assertThat(scored.select(indexed.col("index")).count()).isEqualTo(300);
    assertThat(scored.columns())
        .endsWith("index", "rawPrediction", "prediction")
        .containsOnly(model.transformSchema(indexed.schema()).fieldNames())
        .containsOnly(estimator.transformSchema(indexed.schema()).fieldNames());
    assertThat(AttributeGroup.fromStructField(scored.schema().apply("rawPrediction")).size())
        .isEqualTo(2);
    assertThat(
            ((NominalAttribute) Attribute.fromStructField(scored.schema().apply("prediction")))
                .getNumValues()
                .get())
        .isEqualTo(2);
    Dataset<Row> next =
        new VectorAssembler()
            .setInputCols(new String[] {"index"})
            .setOutputCol("next")
            .transform(scored);
    assertThat(AttributeGroup.fromStructField(next.schema().apply("next")).getAttr(0).isNominal())
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void vectorsOfAnotherSizeAreRefused(Estimator<?> estimator) {
    Transformer model = estimator.fit(data);
    Dataset<Row> wrong =
        spark.createDataFrame(
            List.of(RowFactory.create(0, Vectors.dense(1, 2), 1.0, 0.0)), data.schema());
    assertThatThrownBy(() -> model.transform(wrong).collectAsList())
        .hasStackTraceContaining("size");
    assertThatThrownBy(() -> estimator.fit(data.union(wrong))).isInstanceOf(Exception.class);
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void theFeaturesMayBeNested(Estimator<?> estimator) {
    List<Row> flat = estimator.fit(data).transform(data).select("prediction").collectAsList();
    Dataset<Row> nested = data.selectExpr("struct(features as inner) as outer", "label");
    assertThat(
            with(estimator, "featuresCol", "outer.inner")
                .fit(nested)
                .transform(nested)
                .select("prediction")
                .collectAsList())
        .isEqualTo(flat);
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void aModelKeepsItsEstimatorsParamsThroughCopyingAndLoading(Estimator<?> estimator)
      throws Exception {
    org.apache.spark.ml.Model<?> model = with(estimator, "tol", 0.02).fit(data);
    String path = folder.resolve("model").toString();
    ((org.apache.spark.ml.util.MLWritable) model).save(path);
    Params loaded = (Params) model.getClass().getMethod("load", String.class).invoke(null, path);
    assertThat(model.uid()).isEqualTo(estimator.uid());
    assertThat(model.copy(ParamMap.empty()).parent()).isSameAs(estimator);
    for (Params kept : List.of(model, model.copy(ParamMap.empty()), loaded)) {
      for (Param<?> param : estimator.params()) {
        assertThat(kept.isSet(kept.getParam(param.name())))
            .as(param.name())
            .isEqualTo(estimator.isSet(param));
        if (estimator.isDefined(param)) {
          assertThat(kept.getOrDefault(kept.getParam(param.name())))
              .as(param.name())
              .isEqualTo(estimator.getOrDefault(param));
        }
      }
    }
    ((org.apache.spark.ml.util.MLWritable) estimator).write().overwrite().save(path);
    assertThat(
            ((Params) estimator.getClass().getMethod("load", String.class).invoke(null, path))
                .explainParams())
        .contains("current: 0.02");
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void aCrossValidatorShowsItsWinner(Estimator<?> estimator) {
    CrossValidatorModel tuned =
        new CrossValidator()
            .setEstimator(estimator)
            .setEvaluator(new BinaryClassificationEvaluator())
            .setNumFolds(2)
            .setParallelism(2)
            .setEstimatorParamMaps(
                new ParamGridBuilder()
                    .addGrid(
                        (DoubleParam) (Object) estimator.getParam("tol"), new double[] {0.02, 0.03})
                    .build())
            .fit(data);
    assertThat(tuned.bestModel().getOrDefault(tuned.bestModel().getParam("tol"))).isIn(0.02, 0.03);
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void labelsAndWeightsMayBeOfAnyNumericType(Estimator<?> estimator) {
    with(estimator, "weightCol", "w");
    assertThat(
            Stream.of("byte", "float", "decimal(10,0)")
                .map(
                    type ->
                        data.selectExpr(
                            "features",
                            "cast(label as " + type + ") as label",
                            "cast(1 + id % 2 as " + type + ") as w"))
                .map(cast -> estimator.fit(cast).transform(data).where("prediction = 1").count())
                .distinct())
        .hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void theThresholdCutsTheScoreAndAnEmptyNameLeavesAColumnOut(Estimator<?> estimator) {
    Transformer model = with(estimator, "threshold", 0.3).fit(data);
    assertThat(model.transform(data).collectAsList())
        .allMatch(
            row ->
                (row.<Vector>getAs("rawPrediction").apply(1) > 0.3)
                    == (row.<Double>getAs("prediction") == 1));
    assertThat(with(model, "rawPredictionCol", "").transform(data).columns())
        .doesNotContain("rawPrediction")
        .contains("prediction");
  }

  @ParameterizedTest
  @MethodSource("estimators")
  void aStreamIsScoredToo(Estimator<?> estimator) {
    data.write().parquet(folder.resolve("rows").toString());
    assertThat(
            estimator
                .fit(data)
                .transform(
                    spark
                        .readStream()
                        .schema(data.schema())
                        .parquet(folder.resolve("rows").toString()))
                .isStreaming())
        .isTrue();
  }

  /** Does something when a task has ended, which is most often the end of a round. */
  private void duringAFit(Runnable action, Consumer<Throwable> check) {
    AtomicInteger tasks = new AtomicInteger();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onTaskEnd(SparkListenerTaskEnd end) {
            if (!spark.sparkContext().getPersistentRDDs().isEmpty()
                && tasks.incrementAndGet() == 8) {
              action.run();
            }
          }
        };
    Dataset<Row> many = Frames.of(20_000).in(spark);
    spark.sparkContext().addSparkListener(listener);
    try {
      assertThatThrownBy(() -> new GramianClassifier().setKernel("gaussian(gamma=2)").fit(many))
          .satisfies(check);
    } finally {
      Thread.interrupted();
      spark.sparkContext().removeSparkListener(listener);
    }
    assertThat(spark.sparkContext().getPersistentRDDs().size()).isZero();
  }

  @Test
  void cancellingTheGroupEndsTheFitEvenBetweenTwoRounds() {
    spark.sparkContext().setJobGroup("fit", "a fit", false);
    try {
      duringAFit(
          () -> spark.sparkContext().cancelJobGroup("fit"),
          failure -> assertThat(failure).hasMessageContaining("cancelled"));
    } finally {
      spark.sparkContext().clearJobGroup();
    }
  }

  @Test
  void anInterruptedFitLeavesNothingCached() {
    duringAFit(
        Thread.currentThread()::interrupt,
        failure -> assertThat(failure).isInstanceOf(CancellationException.class));
  }
}
