package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DnaTest {
  @TempDir static Path folder;
  private static Shell shell;

  private static String random(Random random, int length) {
    return random
        .ints(length, 0, 4)
        .mapToObj(base -> "ACGT".substring(base, base + 1))
        .collect(Collectors.joining());
  }

  private static String fasta(Supplier<String> sequences) {
    return IntStream.range(0, 100)
        .mapToObj(row -> ">s" + row + "\n" + sequences.get())
        .collect(Collectors.joining("\n"));
  }

  @BeforeAll
  static void train() throws IOException {
    shell = new Shell(folder);
    Random random = new Random(0);
    String planted =
        fasta(() -> random(random, 20) + "TGAC" + random(random, 2) + "GGTA" + random(random, 20));
    shell.write("planted.fa", planted);
    shell.write("rna.fa", planted.replace('T', 'u'));
    shell.write("random.fa", fasta(() -> random(random, 50)));
    shell.succeed("train --class bound=~/planted.fa --class other=~/random.fa -o ~/m");
  }

  private static List<List<String>> cells(String line) {
    return shell
        .succeed(line)
        .out()
        .lines()
        .skip(1)
        .map(row -> List.of(row.split(",", -1)))
        .toList();
  }

  @Test
  void spacersCountAsTheFlanksDo() {
    Map<String, Double> byPlace =
        cells("explain ~/m ~/planted.fa -o -").stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.get(row.size() - 3),
                    Collectors.averagingDouble(
                        row -> Double.parseDouble(row.get(row.size() - 1)))));
    for (String spacer : List.of("25", "26")) {
      assertThat(byPlace.get(spacer)).isCloseTo(byPlace.get("5"), within(0.1 * byPlace.get("24")));
    }
    assertThat(byPlace.get("24")).isGreaterThan(5 * Math.abs(byPlace.get("5")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gapped(l=6, k=4, strands=2)",
        "spectrum(k=4)",
        "mismatch()",
        "mismatch(alphabet=\"rna\")",
        "spectrum(alphabet=\"ACGU\")",
        "substrings()"
      })
  void uIsT(String kernel) {
    List<String> outputs = new ArrayList<>();
    for (String training : List.of("planted", "rna")) {
      shell.succeed(
          "train --class bound=~/"
              + training
              + ".fa --class other=~/random.fa --head 20 --kernel 'normalize("
              + kernel
              + ")' -o ~/u");
      Stream.of("planted", "rna")
          .forEach(rows -> outputs.add(shell.succeed("predict ~/u ~/" + rows + ".fa").out()));
    }
    assertThat(outputs).containsOnly(outputs.get(0));
  }

  @Test
  void filesThatMixUAndTAreDna() {
    assertThat(
            shell.succeed("train --class a=~/rna.fa --class b=~/random.fa --head 20 -o ~/u").out())
        .containsAnyOf("gapped", "mismatch");
  }

  @ParameterizedTest
  @CsvSource({
    "bound, other, bound",
    "other, bound, other",
    "other, 1, 1",
    "no, yes, yes",
    "neg, bound, bound",
    "control, positives, positives"
  })
  void theFirstClassIsPositiveUnlessANameSaysOtherwise(
      String first, String second, String positive) {
    assertThat(
            shell
                .succeed(
                    "train --class "
                        + first
                        + "=~/planted.fa --class "
                        + second
                        + "=~/random.fa --head 5 --json -o ~/p")
                .out())
        .contains("\"positive\":\"" + positive + "\"");
  }

  @Test
  void aVariantChangesTheWeightsOfItsWords() throws IOException {
    shell.succeed("kmers ~/m -o ~/weights.csv");
    Map<String, Double> weights =
        Files.readAllLines(folder.resolve("weights.csv")).stream()
            .skip(1)
            .collect(
                Collectors.toMap(
                    line -> line.substring(0, 10), line -> Double.parseDouble(line.substring(11))));
    assertThat(weights).hasSize(524_800);
    shell.write("word.fa", ">w / ATGACCCGGT");
    Function<String, String> other =
        word ->
            new StringBuilder(word)
                .reverse()
                .chars()
                .mapToObj(base -> "TGCA".substring("ACGT".indexOf(base)).substring(0, 1))
                .collect(Collectors.joining());
    ToDoubleFunction<String> sum =
        own ->
            IntStream.rangeClosed(10, own.length())
                .mapToObj(end -> own.substring(end - 10, end))
                .mapToDouble(word -> weights.getOrDefault(word, weights.get(other.apply(word))))
                .sum();
    assertThat(Double.parseDouble(cells("predict ~/m ~/word.fa").get(0).get(2)))
        .isCloseTo(sum.applyAsDouble("ATGACCCGGT"), within(1e-6));

    String reference = "CCATCAGTTATGACCTGGTATCGATTACAGC";
    String alternative = reference.replace("TGAC", "TGCC");
    shell.write("ref.fa", ">rs1 / " + reference);
    shell.write("alt.fa", ">rs1 / " + alternative.toLowerCase(Locale.ROOT));
    shell.write("pairs.csv", "id,ref,alt / rs1," + reference + "," + alternative);
    List<List<String>> scored = cells("variants ~/m ~/ref.fa ~/alt.fa");
    assertThat(Double.parseDouble(scored.get(0).get(1)))
        .isNegative()
        .isCloseTo(sum.applyAsDouble(alternative) - sum.applyAsDouble(reference), within(1e-9));
    assertThat(cells("variants ~/m ~/pairs.csv")).isEqualTo(scored);
  }

  @Test
  void variantsThatCannotBeScoredAreRefused() throws IOException {
    shell.write("alleles.csv", "ref,alt / A,G");
    shell.write("unknown.csv", "ref,alt / ACGTACGTANGTACGTACG,ACGTACGTAAGTACGTACG");
    assertThat(shell.run("variants ~/m ~/unknown.csv").err()).contains("line 2", "no base");
    shell.write("one.fa", ">s / ACGTACGTACGTA");
    assertThat(shell.run("variants ~/m ~/alleles.csv").err())
        .contains("line 2", "9 bases on each side");
    assertThat(shell.run("variants ~/m ~/planted.fa ~/one.fa").err())
        .contains("one alternative for each reference");
  }

  @Test
  void theReportHasLogos() throws IOException {
    shell.succeed("report ~/m --class bound=~/planted.fa --class other=~/random.fa -o ~/r.html");
    assertThat(Files.readString(folder.resolve("r.html")))
        .containsPattern("Bases 1 to 50: [ACGT]{20}TGAC..GGTA")
        .contains("class=\"base G\"");
  }
}
