package org.gramian.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.sql.SparkSession;
import org.gramian.data.Scaling;
import org.gramian.model.FitReport;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs on a standalone cluster on loopback, whose two executors are processes of their own. Its
 * scheduler has Spark's default settings.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
  private static final String KERNEL = "gaussian(gamma=2)";
  private static SparkSession spark;

  @BeforeAll
  static void start() throws IOException {
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
    spark =
        Frames.session("local-cluster[2,1,1024]")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static Trainer alone(String kernel) {
    return Trainer.defaults().kernel(kernel).scale(Scaling.NONE).tolerance(1e-5);
  }

  private static org.gramian.pipeline.Dataset rows(Frames rows, List<?> targets) {
    return org.gramian.pipeline.Dataset.of(
        DataSource.ofVectors(
            rows.vectors().stream()
                .map(x -> org.gramian.Vector.of(0, x.get(0), x.get(1), x.get(2)))
                .toList(),
            targets));
  }

  @ParameterizedTest
  @Order(1)
  @CsvSource(
      delimiter = ';',
      value = {
        "svc; 2500;",
        "nu-svc; 2500;",
        "ridge-classifier; 600;",
        "svr; 2500;",
        "nu-svr; 1200;",
        "ridge; 4200;",
        "one-class; 2500;",
        "svc; 400; mkl(gaussian(gamma=2), gaussian(gamma=20), linear())",
        "nu-svr; 300; mkl(gaussian(gamma=2), linear())"
      })
  void everyLearnerReachesTheObjectiveOfOneMachine(String learner, int size, String mixed) {
    Frames rows = Frames.of(size);
    String kernel = mixed == null ? KERNEL : mixed;
    boolean classifies = learner.matches(".*(svc|classifier)");
    Trainer trainer = alone(kernel).set("learner", learner);
    GramianEstimator<?> estimator =
        classifies
            ? new GramianClassifier().setClassWeight("balanced")
            : learner.equals("one-class")
                ? new GramianOneClass()
                : new GramianRegressor().setLabelCol("target");
    FitReport expected =
        (classifies ? trainer.balanced() : trainer)
            .fit(
                rows(
                    rows,
                    classifies ? rows.labels() : Arrays.stream(rows.targets()).boxed().toList()))
            .report();
    FitReport report =
        estimator
            .setLearner(learner)
            .setKernel(kernel)
            .setTol(1e-5)
            .fit(rows.in(spark))
            .model()
            .report();
    assertThat(report.converged()).isTrue();
    assertThat(report.rows()).isEqualTo(size);
    assertThat(report.objective().orElseThrow())
        .isCloseTo(expected.objective().orElseThrow(), withinPercentage(1e-2));
    assertThat(report.bias().orElseThrow()).isCloseTo(expected.bias().orElseThrow(), within(0.01));
  }

  @Test
  @Order(2)
  void theObjectiveIsReachedThoughAnExecutorIsKilled() {
    Frames rows = Frames.of(8000);
    Killer killer = new Killer();
    spark.sparkContext().addSparkListener(killer);
    FitReport report =
        new GramianClassifier().setKernel(KERNEL).fit(rows.in(spark)).model().report();
    assertThat(report.converged()).isTrue();
    assertThat(report.objective().orElseThrow())
        .isCloseTo(
            alone(KERNEL).fit(rows(rows, rows.labels())).report().objective().orElseThrow(),
            withinPercentage(1e-2));
    assertThat(killer.jobsAfterLoss)
        .as("rounds after the executor was lost")
        .hasValueGreaterThan(2);
  }

  private static final class Killer extends SparkListener {
    private final AtomicInteger jobsAfterLoss = new AtomicInteger();
    private int rounds;
    private boolean lost;

    @Override
    public void onJobEnd(SparkListenerJobEnd end) {
      jobsAfterLoss.addAndGet(lost ? 1 : 0);
      if (!spark.sparkContext().getPersistentRDDs().isEmpty() && ++rounds == 3) {
        ProcessHandle.current()
            .children()
            .filter(child -> child.info().command().orElse("").endsWith("java"))
            .findFirst()
            .orElseThrow()
            .destroyForcibly();
      }
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
      lost = true;
    }
  }
}
