package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Explanation;
import org.gramian.pipeline.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainTest {
  @TempDir Path folder;

  private Shell shell() {
    return new Shell(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sites.fasta      | --target header --kernel normalize(gapped(l=8,k=5,strands=2)) --probability
          sites.fasta      | --target header --kernel spectrum(k=4)+2*normalize(mismatch(k=4))+length()
          sites.fasta      | --target header --kernel gaussian(normalize(spectrum(k=5)))
          sites.fasta      | --target header --kernel substrings()*weighted_degree(d=3)+subsequence(n=2)
          networks.graphml | --target exposed
          networks.graphml | --target exposed --kernel wl(shortest_path(),h=1)+edge_ends()+edge_histogram()
          compounds.csv    | --kernel mkl(tanimoto(wl(h=2)),gaussian(),p=2)
          tickets.csv      | --kernel normalize(words(n=2))
          sentences.tsv    | --kernel subset_tree()+subtree()
          pumps.csv        | --kernel polynomial(degree=2)+gaussian()
          pumps.csv        | --target speed --learner ridge --kernel linear()
          """)
  void contributionsAddUpToWhatPredictGives(String file, String flags) throws IOException {
    shell().succeed("train examples/" + file + " --head 60 -o ~/model " + flags);
    Model model = Model.load(folder.resolve("model"));
    List<Explanation.Reasons> rows = new ArrayList<>();
    model
        .explain()
        .reasons(
            DataSource.of(Shell.ROOT.resolve("examples/" + file)).head(3),
            Integer.MAX_VALUE,
            Resources.defaults(),
            rows::add);

    assertThat(rows).hasSize(3);
    for (Explanation.Reasons row : rows) {
      double score =
          model.classes().isEmpty() ? row.prediction().value() : row.prediction().score();
      assertThat(
              row.bias()
                  + row.contributions().stream().mapToDouble(Explanation.Contribution::value).sum())
          .isCloseTo(score, within(1e-7));
      // With reasons by column, the bias has the mean of the influences over the training rows in
      // it.
      double bias =
          model.explain().backgroundRows() == 0
              ? row.bias()
              : rows.get(0).score() - influence(rows.get(0));
      assertThat(bias + influence(row)).isCloseTo(score, within(1e-7));
    }
    assertThat(shell().succeed("explain ~/model --json").out()).contains("\"feature_weights\":");
  }

  @Test
  void thePlantedMotifLeadsTheWeightsAndTheLettersOfARow() throws IOException {
    shell().succeed("train examples/sites.fasta --target header --positive bound -o ~/model");
    shell().write("hit.fa", ">hit / ATATATCGCGTATTAAGG" + JourneyData.MOTIF + "TTTAAACCGGATAT");

    assertThat(Model.load(folder.resolve("model")).explain().weights(1).get(0).feature())
        .isEqualTo(JourneyData.MOTIF);
    assertThat(shell().succeed("explain ~/model ~/hit.fa").out())
        .contains("stretch is " + JourneyData.MOTIF + ", from letter 19");
  }

  @ParameterizedTest
  @ValueSource(strings = {"normalize(wl(h=1))", "tanimoto(wl_assignment(h=1))"})
  void thePlantedSubgraphLeadsTheWeightsAndTheNodesOfARow(String kernel) throws IOException {
    Random random = new Random(0);
    StringJoiner table = new StringJoiner(" / ").add("smiles,active");
    for (int row = 0; row < 120; row++) {
      Supplier<String> chain =
          () ->
              random
                  .ints(1 + random.nextInt(3), 0, 5)
                  .mapToObj(List.of("C", "CN", "CO", "C(S)", "C(Cl)")::get)
                  .collect(Collectors.joining());
      table.add(
          chain.get()
              + (row % 2 == 0 ? "CN(O)SC" : "CNCOCSC")
              + chain.get()
              + ","
              + (row % 2 == 0));
    }
    shell().write("data.csv", table.toString());
    shell().write("one.csv", "smiles / CCCCN(O)SCC");
    shell().succeed("train ~/data.csv -o ~/model --kernel " + kernel);
    Explanation explanation = Model.load(folder.resolve("model")).explain();
    List<Explanation.Reasons> rows = new ArrayList<>();
    explanation.reasons(
        DataSource.of(folder.resolve("one.csv")), 1, Resources.defaults(), rows::add);

    assertThat(explanation.weights(3).subList(0, 3))
        .extracting(Explanation.Weight::feature)
        .containsExactlyInAnyOrder(
            "[#7D3](~[#16])(~[#6])~[#8]", "[#8D1]~[#7]", "[#16D2](~[#6])~[#7]");
    assertThat(
            Collections.max(
                    rows.get(0).contributions(),
                    Comparator.comparingDouble(Explanation.Contribution::value))
                .place()
                .orElseThrow())
        .isBetween(5, 7);
  }

  @Test
  void shufflingFindsTheColumnThatMattersAndInfluencesNameTheirRows() throws IOException {
    Random random = new Random(1);
    shell()
        .write(
            "data.csv",
            IntStream.range(0, 200)
                .mapToObj(
                    row ->
                        "r"
                            + row
                            + ","
                            + random.nextDouble()
                            + ","
                            + row % 20
                            + ","
                            + "abc".charAt(random.nextInt(3))
                            + ","
                            + (row % 20 / 5 % 3 == 0 ? "out" : "in"))
                .collect(Collectors.joining(" / ", "name,noise,x,site,y / ", "")));
    shell().succeed("train ~/data.csv --id name -C 10 -o ~/model");

    assertThat(shell().succeed("explain ~/model --json").out())
        .containsPattern("\"importance\":\\[\\{[^}]*\"column\":\"x\"");
    assertThat(shell().succeed("explain ~/model ~/data.csv --importance --json").number("loss"))
        .isGreaterThan(0.3);
    Shell.Result rows = shell().succeed("explain ~/model ~/data.csv");
    assertThat(rows.out())
        .contains("r9 is predicted as in")
        .doesNotContain("r10 is")
        .containsPattern(" r\\d+\n");
    assertThat(rows.err()).contains("first 10 rows");
    assertThat(shell().succeed("explain ~/model ~/data.csv -o -").out())
        .startsWith("row,id,class,part,place,feature,contribution\n1,r0,")
        .hasLineCount(801);
  }

  private static double influence(Explanation.Reasons row) {
    return row.influences().stream().mapToDouble(Explanation.Influence::value).sum();
  }
}
