package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Scaling;
import org.gramian.model.Multiclass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelFileTest {
  private static final List<String> KERNELS =
      List.of("gaussian()", "linear()", "polynomial(degree=2)[size, site]");

  private static Model load(byte[] bytes) throws IOException {
    return Model.load(new ByteArrayInputStream(bytes), "m.model");
  }

  private static Trainer trainer(int seed) {
    Trainer trainer =
        Trainer.defaults()
            .kernel(KERNELS.get(seed % 3))
            .scale(seed % 2 == 0 ? Scaling.STANDARD : Scaling.RANGE);
    return classes(seed) > 2 && seed % 2 == 0
        ? trainer.multiclass(Multiclass.ONE_AGAINST_REST).balanced()
        : trainer;
  }

  private static int classes(int seed) {
    return List.of(0, 2, 3).get(seed / 3 % 3);
  }

  private static List<Double> numbers(Model model, Prediction prediction) {
    return model.classes().isEmpty()
        ? List.of(prediction.value())
        : model.classes().stream().map(prediction::score).toList();
  }

  static IntStream seeds() {
    return IntStream.range(0, 9);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aReloadedModelPredictsTheSameBitsHoweverItIsAsked(int seed) throws IOException {
    Model model = trainer(seed).fit(Samples.csv(Samples.table(seed, 400, classes(seed))));
    Model loaded = load(Samples.bytes(model));
    String fresh = Samples.table(100 + seed, 70, classes(seed));
    List<Prediction> before = Samples.predictions(model, Samples.source("new.csv", fresh));
    List<Prediction> after = Samples.predictions(loaded, Samples.source("new.csv", fresh));
    List<String> lines = fresh.lines().skip(1).toList();
    for (int row = 0; row < lines.size(); row++) {
      String[] cells = lines.get(row).split(",", -1);
      Prediction alone =
          loaded.predict(
              Map.of("size", Double.valueOf(cells[0]), "age", cells[1], "site", cells[2]));
      assertThat(numbers(model, before.get(row)))
          .isEqualTo(numbers(loaded, after.get(row)))
          .isEqualTo(numbers(loaded, alone));
    }
    assertThat(Samples.bytes(loaded)).isEqualTo(Samples.bytes(model));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void oneThreadAndTwoGiveTheSameBytes(int seed) {
    Dataset data = Samples.csv(Samples.table(seed, 3000, classes(seed)));
    assertThat(
            Samples.bytes(
                trainer(seed).resources(Resources.defaults().threads(1).memory(0)).fit(data)))
        .isEqualTo(
            Samples.bytes(trainer(seed).resources(Resources.defaults().threads(2)).fit(data)));
  }

  @Test
  void eightFitsAtOnceGiveTheBytesOfOneAlone() throws Exception {
    Dataset data = Samples.csv(Samples.table(1, 1000, 3));
    Callable<byte[]> fit = () -> Samples.bytes(Trainer.defaults().fit(data));
    byte[] alone = fit.call();
    ExecutorService pool = Executors.newFixedThreadPool(8);
    try {
      for (Future<byte[]> together : pool.invokeAll(Collections.nCopies(8, fit))) {
        assertThat(together.get()).isEqualTo(alone);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void aModelOfManyFramesAndScaledVectorsComesBackWhole() throws IOException {
    Random random = new Random(2);
    String rows =
        IntStream.range(0, 300)
            .mapToObj(
                row ->
                    row % 2
                        + IntStream.range(1, 200)
                            .mapToObj(f -> " " + f + ":" + random.nextInt(9))
                            .collect(Collectors.joining()))
            .collect(Collectors.joining("\n"));
    Model model = Trainer.defaults().scale(Scaling.STANDARD).fit(Samples.libsvm(rows));
    byte[] bytes = Samples.bytes(model);
    assertThat(bytes.length).isGreaterThan(1 << 19);
    assertThat(load(bytes).predict(Vector.of(0, 3, 4)).score())
        .isEqualTo(model.predict(Vector.of(0, 3, 4)).score());
  }

  @Test
  void everyCutAndEveryChangedByteIsRefusedByName() {
    byte[] whole = Samples.bytes(Trainer.defaults().fit(Samples.csv(Samples.table(1, 12, 2))));
    for (int position = 0; position < whole.length; position++) {
      byte[] changed = whole.clone();
      changed[position] ^= 0x10;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, position))) {
        assertThatThrownBy(() -> load(damaged))
            .isInstanceOf(InputException.class)
            .hasMessageStartingWith("m.model ");
      }
    }
    whole[11] = 99;
    assertThatThrownBy(() -> load(whole))
        .hasMessageContaining("format version 99")
        .hasMessageContaining("newer");
  }

  @Test
  void aScoreThatOverflowsIsAnErrorAtItsLine() {
    Model model = Trainer.defaults().kernel("polynomial()").fit(Samples.libsvm("1 1:1 / 0 1:-1"));
    assertThatThrownBy(() -> Samples.predictions(model, Samples.source("new", "1 1:1 / 1 1:1e200")))
        .hasMessageStartingWith("new, line 2: ");
  }
}
