package org.gramian.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.sql.SparkSession;
import org.gramian.kernel.Kernels;
import org.gramian.learn.Svc;
import org.gramian.model.FitReport;
import org.junit.jupiter.api.Test;

/** Runs on a standalone cluster on loopback, whose two executors are processes of their own. */
class ClusterTest {
  @Test
  void reachesTheObjectiveOfOneMachineThoughAnExecutorIsKilled() throws IOException {
    Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
    Frames rows = Frames.of(8000);
    double alone =
        Svc.with(Kernels.gaussian(2))
            .fit(rows.vectors(), rows.labels())
            .report()
            .objective()
            .orElseThrow();
    SparkSession spark =
        Frames.session("local-cluster[2,1,1024]")
            .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
            .config("spark.default.parallelism", 2)
            .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
            .config("spark.scheduler.minRegisteredResourcesRatio", 1)
            .config("spark.cores.max", 2)
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .getOrCreate();
    try {
      Killer killer = new Killer();
      spark.sparkContext().addSparkListener(killer);
      FitReport report =
          new GramianClassifier()
              .setKernel("gaussian(gamma=2)")
              .fit(rows.in(spark))
              .model()
              .report();
      assertThat(report.converged()).isTrue();
      assertThat(report.objective().orElseThrow()).isCloseTo(alone, withinPercentage(1e-2));
      assertThat(killer.jobsAfterLoss)
          .as("rounds after the executor was lost")
          .hasValueGreaterThan(2);
    } finally {
      spark.stop();
    }
  }

  private static final class Killer extends SparkListener {
    private final AtomicInteger jobsAfterLoss = new AtomicInteger();
    private int jobs;
    private boolean lost;

    @Override
    public void onJobEnd(SparkListenerJobEnd end) {
      jobsAfterLoss.addAndGet(lost ? 1 : 0);
      if (++jobs == 8) {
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
