package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Preprocessing;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fits from a spill, beside the same fits to rows in memory. */
class LargeDataTest {
  private static final int ROWS = 101_000;
  private static final String KERNEL = "gaussian(gamma=0.3)";

  @TempDir static Path folder;
  @TempDir Path spill;
  private static List<String> lines;
  private final List<String> notes = new ArrayList<>();

  @BeforeAll
  static void generate() {
    Random random = new Random(1);
    lines =
        IntStream.range(0, ROWS)
            .mapToObj(
                row -> {
                  double x = random.nextGaussian();
                  double z = random.nextGaussian();
                  int shop = random.nextInt(3);
                  double amount =
                      x + Math.sin(2 * x) + z * (shop - 1) + 0.3 * random.nextGaussian();
                  return String.format(
                      Locale.ROOT,
                      "%.3f,%.1f,s%d,%d,%.3f,%s",
                      x,
                      500 + 100 * z,
                      shop,
                      row % 4,
                      50 + 10 * amount,
                      amount > 0.4 ? "yes" : "no");
                })
            .toList();
  }

  private static DataSource file(Stream<String> rows) throws IOException {
    return DataSource.of(
        Files.write(
            Files.createTempFile(folder, "rows", ".csv"),
            Stream.concat(Stream.of("x,z,shop,w,amount,sold"), rows).toList()));
  }

  private static DataSource classes(Stream<String> rows) throws IOException {
    return file(rows).ignore("amount").ignore("w");
  }

  private Trainer trainer() {
    return Trainer.defaults()
        .kernel(KERNEL)
        .approximate(60)
        .resources(
            Resources.defaults()
                .spillFolder(spill)
                .listener(
                    new Listener() {
                      @Override
                      public void note(String message) {
                        notes.add(message);
                      }
                    }));
  }

  private static double score(Model model, DataSource source, String metric) throws IOException {
    return model
        .evaluate(source.head(20_000), Resources.defaults())
        .metrics()
        .get(metric)
        .orElseThrow();
  }

  @Test
  void aSortedFileDoesAsWellAsAShuffledOneInMemory() throws IOException {
    DataSource shuffled = classes(lines.stream());
    Model sorted =
        trainer()
            .fit(
                classes(
                    lines.stream()
                        .sorted(
                            Comparator.comparing((String line) -> line.endsWith("yes"))
                                .thenComparing(line -> line))));
    assertThat(sorted.report().converged()).isTrue();
    assertThat(sorted.report().rows()).isEqualTo(ROWS);
    assertThat(score(sorted, shuffled, "accuracy"))
        .isCloseTo(
            score(trainer().fit(Dataset.read(shuffled)), shuffled, "accuracy"), within(0.01));
    assertThat(spill).isEmptyDirectory();
  }

  /** Under a linear kernel any landmarks span the same space, so the optimum is the same. */
  @ParameterizedTest
  @CsvSource({
    "svc, sold",
    "nu-svc, sold",
    "ridge-classifier, sold",
    "svr, amount",
    "nu-svr, amount",
    "ridge, amount"
  })
  void everyLearnerReachesTheObjectiveOfTheRowsInMemory(String learner, String target)
      throws IOException {
    DataSource source =
        file(lines.stream())
            .target(target)
            .ignore(target.equals("sold") ? "amount" : "sold")
            .weight("w");
    Trainer plain =
        trainer().kernel("linear()").approximate(20).set("learner", learner).tolerance(1e-4);
    Trainer trainer =
        learner.equals("nu-svc")
            ? plain.nu(0.7).balanced()
            : target.equals("sold") ? plain.balanced() : plain;
    Model held = trainer.fit(Dataset.read(source));
    Model spilled = trainer.fit(source);
    assertThat(spilled.settings()).isEqualTo(held.settings());
    assertThat(spilled.report().rows()).isEqualTo(held.report().rows());
    assertThat(spilled.report().objective().orElseThrow())
        .isCloseTo(
            held.report().objective().orElseThrow(),
            withinPercentage(learner.equals("nu-svc") ? 1 : 0.03));
  }

  @Test
  void whatOnlyOneRowHasIsLearnedAllTheSame() throws IOException {
    List<String> rare =
        IntStream.range(0, 12).mapToObj(k -> "0.5,500.0,rare" + k + ",1,50,no").toList();
    DataSource source =
        classes(
            Stream.of(
                    lines,
                    rare,
                    List.of(",400,s1,1,50,YES", "0.1,,s2,1,50,maybe", "1e9,500,s0,1,50,no"))
                .flatMap(List::stream));
    Model spilled = trainer().approximate(10).fit(source);
    Model held = trainer().approximate(10).fit(Dataset.read(source));
    assertThat(spilled.classes()).containsExactly("maybe", "no", "yes");
    Preprocessing all = held.parts().preprocessing();
    assertThat(spilled.parts().preprocessing())
        .usingRecursiveComparison()
        .ignoringFieldsMatchingRegexes(".*(floor|ceiling|alike).*")
        .withComparatorForType((one, other) -> Math.abs(one - other) < 1e-9 ? 0 : 1, Double.class)
        .isEqualTo(all);
  }

  @Test
  void scaledVectorsHaveTheScalesOfAllRows() throws IOException {
    Path file =
        Files.write(
            folder.resolve("vectors.libsvm"),
            IntStream.range(0, ROWS)
                .mapToObj(
                    k ->
                        k % 2
                            + " 1:"
                            + (k % 2 + k % 7)
                            + (k % 10_000 == 0 ? " " + (2 + k / 10_000) + ":3" : ""))
                .toList());
    Trainer trainer = trainer().approximate(5).scale(Scaling.STANDARD);
    assertThat(trainer.fit(DataSource.of(file)).parts().preprocessing())
        .usingRecursiveComparison()
        .withComparatorForType((one, other) -> Math.abs(one - other) < 1e-9 ? 0 : 1, Double.class)
        .isEqualTo(trainer.fit(Dataset.read(DataSource.of(file))).parts().preprocessing());
  }

  @Test
  void aBadRowIsNamedOrSkippedWhereverItIs() throws IOException {
    DataSource source =
        classes(Stream.concat(lines.stream(), Stream.of("oops,1,s1,1,1,no", "1,1,s1,1,1,")));
    assertThatThrownBy(() -> trainer().fit(source))
        .hasMessageContaining("line " + (ROWS + 2))
        .hasMessageContaining("oops");
    assertThat(trainer().fit(source.skipBadRows()).report().rows()).isEqualTo(ROWS);
    assertThat(notes)
        .filteredOn(note -> note.startsWith("Skipped"))
        .containsExactly("Skipped 2 bad rows:");
  }

  @Test
  void probabilitiesAreAsGoodAsThoseOfTheRowsInMemory() throws IOException {
    DataSource source = classes(lines.stream());
    Trainer trainer =
        trainer().approximate(30).kernel("linear()").probability(0).classWeight(Map.of("yes", 3.0));
    Map<String, Object> row = Map.of("x", 0.4, "z", 520, "shop", "s2");
    assertThat(trainer.fit(source).predict(row).probability("yes"))
        .isCloseTo(trainer.fit(Dataset.read(source)).predict(row).probability("yes"), within(0.01));
  }

  @Test
  void atMostTheShareNuAreOutliers() throws IOException {
    DataSource source = classes(lines.stream()).ignore("sold");
    Model model = trainer().learner(Learner.ONE_CLASS).nu(0.1).fit(source);
    assertThat(
            model.predict(Dataset.read(source), Resources.defaults()).stream()
                .filter(one -> one.label().equals("-1"))
                .count())
        .isBetween(ROWS * 9L / 100, ROWS / 10L);
  }

  @Test
  void rareValuesDecideTypesAndWarningsAsTheyDoInMemory() throws IOException {
    Trainer trainer = trainer().approximate(5);
    DataSource sparse =
        file(IntStream.range(0, ROWS)
                .mapToObj(
                    k ->
                        k % 7
                            + ","
                            + (k % 40_000 == 9 ? 1e200 : 0)
                            + ","
                            + (k % 40_000 == 7 ? "refund" : "")
                            + ",1,"
                            + (k % 40_000 == 5 ? 1.5 + k : 0)
                            + ","
                            + (k % 40_000 == 3 ? "maybe" : k == 11 ? "NO" : "no")))
            .ignore("w");
    assertThat(trainer.fit(sparse.ignore("amount")).classes()).containsExactly("maybe", "no");
    assertThat(notes)
        .anyMatch(note -> note.contains("\"maybe\" has only 0.003%"))
        .anyMatch(note -> note.contains("are one class"))
        .noneMatch(note -> note.contains("the same value in every row"));
    assertThat(trainer.fit(sparse.ignore("sold").target("amount")).learnerName()).isEqualTo("svr");
  }

  @Test
  void fewRowsWithAWeightAreAllInTheSample() throws IOException {
    DataSource source =
        file(IntStream.range(0, ROWS)
                .mapToObj(
                    k -> k % 13 + "," + k % 17 + ",s," + (k % 3001 == 0 ? 1 : 0) + ",0," + k % 2))
            .ignore("amount")
            .weight("w");
    assertThat(trainer().approximate(30).fit(source).supportVectors()).isEqualTo(30);
  }

  @Test
  void aFolderThatIsNotThereIsNamed() throws IOException {
    DataSource source = classes(lines.stream());
    assertThatThrownBy(
            () ->
                trainer()
                    .resources(Resources.defaults().spillFolder(spill.resolve("absent")))
                    .fit(source))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("absent is no folder");
  }

  @ParameterizedTest
  @CsvSource({"svc, 0", "svr, 0", "nu-svc, 0", "svc, 60"})
  void aFitThatIsStoppedGoesOnToTheSameOptimum(String learner, int rank) throws IOException {
    String target = learner.equals("svr") ? "amount" : "sold";
    DataSource source =
        file(lines.stream().limit(rank > 0 ? ROWS : 15_000))
            .target(target)
            .ignore("w")
            .ignore(target.equals("sold") ? "amount" : "sold");
    Trainer exact = Trainer.defaults().kernel(KERNEL).set("learner", learner).tolerance(1e-4);
    Trainer trainer = rank > 0 ? exact.approximate(rank) : exact;
    CompletableFuture<Boolean> stop = new CompletableFuture<>();
    AtomicInteger reports = new AtomicInteger();
    // Reports are a tenth of a second apart, so one that takes as long is followed by the next
    // round's.
    Listener stopping =
        new Listener() {
          @Override
          public void progress(double fraction, double gap) {
            if (reports.incrementAndGet() == 3) {
              stop.complete(true);
            }
            long end = System.nanoTime() + 101_000_000;
            while (System.nanoTime() < end) {
              LockSupport.parkNanos(end - System.nanoTime());
            }
          }
        };
    Model partial =
        trainer.resources(Resources.defaults().listener(stopping).stopOn(stop)).fit(source);
    assertThat(partial.report().converged()).isFalse();
    assertThat(partial.supportVectors()).isPositive();
    assertThat(trainer.warmStart(partial).fit(source).report().objective().orElseThrow())
        .isCloseTo(trainer.fit(source).report().objective().orElseThrow(), withinPercentage(0.05));
  }
}
