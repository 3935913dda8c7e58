package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a process that runs for months needs. */
@Timeout(120)
class ServiceTest {
  private static final int THREADS = 16;

  @Test
  void oneModelServesManyThreadsAsItServesOne() throws Exception {
    byte[] saved =
        Samples.bytes(
            Trainer.defaults()
                .kernel("gaussian() + normalize(spectrum(k=2))[site]")
                .probability(0)
                .fit(Samples.csv(Samples.table(1, 300, 3))));
    List<Map<String, Object>> rows =
        IntStream.range(0, 200)
            .mapToObj(
                k ->
                    Map.<String, Object>of(
                        "size", 7 * k, "age", k / 200.0, "site", "site " + k % 5))
            .toList();
    Function<Model, List<Double>> serve =
        model -> rows.stream().map(row -> model.predict(row).probability("c1")).toList();
    List<Double> alone = serve.apply(Model.load(new ByteArrayInputStream(saved), "model"));
    // A fresh copy, so that the threads also race to prepare it.
    Model shared = Model.load(new ByteArrayInputStream(saved), "model");
    CyclicBarrier start = new CyclicBarrier(THREADS);
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      Callable<List<Double>> client =
          () -> {
            start.await();
            return serve.apply(shared);
          };
      for (Future<List<Double>> served : pool.invokeAll(Collections.nCopies(THREADS, client))) {
        assertThat(served.get()).isEqualTo(alone);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void aThousandFitsLeaveNoThreadAndNoData() throws InterruptedException {
    Trainer trainer = Trainer.defaults().resources(Resources.defaults().threads(3));
    List<WeakReference<Object>> held = new ArrayList<>();
    for (int fit = 0; fit < 1000; fit++) {
      held.addAll(partsOfAFit(trainer, fit));
    }
    while (Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith("gramian"))) {
      Thread.sleep(10);
    }
    System.gc();
    assertThat(held).allMatch(part -> part.refersTo(null));
  }

  private static List<WeakReference<Object>> partsOfAFit(Trainer trainer, int seed) {
    Dataset data = Samples.csv(Samples.table(seed, 30, 3));
    Model model = trainer.fit(data);
    model.predict(data, Resources.defaults());
    return Stream.of(
            data.table().rows().get(0),
            model.parts().expansion(),
            model.parts().expansion().support().get(0).fields().get(0))
        .map(WeakReference<Object>::new)
        .toList();
  }
}
