package org.gramian.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class JobsTest {
  @Test
  void aGroupThatIsCancelledWhileTheDriverWorksIsHeardInTheNextRound() {
    SparkSession spark =
        SparkSession.builder().master("local[1]").config("spark.ui.enabled", false).getOrCreate();
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    context.setJobGroup("fit", "a fit");
    RDD<Integer> numbers = context.parallelize(List.of(1, 2), 2).rdd();
    try (Jobs jobs = new Jobs(context, 2)) {
      Supplier<List<byte[]>> round =
          () ->
              jobs.run(
                  homes -> numbers,
                  (number, own, message) -> new byte[] {own.next().byteValue()},
                  context.broadcast(new byte[0]));
      assertThat(round.get()).containsExactly(new byte[] {1}, new byte[] {2});
      assertThat(round.get()).hasSize(2);
      context.cancelJobGroup("fit");
      assertThatThrownBy(round::get).hasMessageContaining("cancelled");
    } finally {
      spark.stop();
    }
  }
}
