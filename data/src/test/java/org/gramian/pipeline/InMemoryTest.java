package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.Resources;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.ColumnSummary;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.junit.jupiter.api.Test;

/** Data from memory gives the model that its file would. */
class InMemoryTest {
  private static final String FILE =
      "size,site,y / 1.5,north,a / ,south,b / 0.1,north,b / 7,south,a";

  private record Pump(Optional<Float> size, String site, char y) {}

  private static byte[] fitted(DataSource source) {
    return Samples.bytes(Trainer.defaults().fit(Dataset.of(source)));
  }

  @Test
  void columnsMapsAndRecordsAreOneTable() {
    Map<String, Object> columns = new LinkedHashMap<>();
    columns.put("size", new double[] {1.5, Double.NaN, 0.1, 7});
    columns.put("site", List.of("north", "south", "north", "south"));
    columns.put("y", new String[] {"a", "b", "b", "a"});
    DataSource maps =
        DataSource.ofMaps(
            List.of(
                new TreeMap<>(Map.of("size", 1.5, "site", "north", "y", "a")),
                Map.of("site", "south", "y", "b"),
                Map.of("size", "0.1", "site", "north", "y", "b"),
                Map.of("size", 7, "site", "south", "y", "a")));
    List<Pump> pumps =
        List.of(
            new Pump(Optional.of(1.5f), "north", 'a'),
            new Pump(Optional.empty(), "south", 'b'),
            new Pump(Optional.of(0.1f), "north", 'b'),
            new Pump(Optional.of(7f), "south", 'a'));
    assertThat(fitted(DataSource.ofColumns(columns)))
        .isEqualTo(fitted(DataSource.ofRecords(pumps)))
        .isEqualTo(fitted(Samples.source("t.csv", FILE)));
    assertThat(fitted(maps.target("y")))
        .isEqualTo(
            fitted(
                Samples.source(
                    "t.csv", "site,size,y / north,1.5,a / south,,b / north,0.1,b / south,7,a")));
    assertThatThrownBy(() -> fitted(maps)).hasMessageContaining("does not say what to predict");
  }

  @Test
  void arraysAreATableWithoutAHeaderAndVectorsALibsvmFile() {
    assertThat(
            fitted(DataSource.ofArrays(new double[][] {{0.1, 2}, {3, 1e-7}}, new double[] {1, -1})))
        .isEqualTo(fitted(Samples.source("t.csv", "0.1,2,1 / 3,1e-7,-1").noHeader()));
    assertThat(
            fitted(
                DataSource.ofVectors(
                    List.of(Vector.sparse(new int[] {9}, new double[] {2}), Vector.of(1, 3)),
                    List.of("u", "v"))))
        .isEqualTo(fitted(Samples.source("t", "u 9:2 / v 0:1 1:3")));
  }

  @Test
  void treesAndGraphsAreLearnedFromAndSaved() throws IOException {
    List<String> brackets = List.of("(S (A b) (C d))", "(S (C d) (C e))");
    List<Graph> graphs =
        List.of(
            Graph.builder().nodes("C", "O").edge(0, 1).build(), Graph.builder().nodes("N").build());
    DataSource source =
        DataSource.ofColumns(
                Map.of(
                    "tree",
                    brackets.stream().map(Tree::parse).toList(),
                    "graph",
                    graphs,
                    "y",
                    new int[] {0, 1}))
            .target("y");
    Model model = Model.load(new ByteArrayInputStream(fitted(source)), "copy");
    assertThat(model.predict(Map.of("tree", brackets.get(1), "graph", graphs.get(1))).label())
        .isEqualTo("1");
    assertThat(model.evaluate(source, Resources.defaults()).metrics().get("accuracy")).hasValue(1);
    assertThat(Dataset.of(source).columns())
        .extracting(ColumnSummary::type)
        .containsExactly(ColumnType.GRAPH, ColumnType.TREE, ColumnType.NUMBER);
  }

  @Test
  void aCellOfNumbersIsAVector() {
    List<String> classes = List.of("a", "b");
    assertThat(
            fitted(
                DataSource.ofColumns(Map.of("v", new float[][] {{1, 2}, {3, 4}}, "y", classes))
                    .target("y")))
        .isEqualTo(
            fitted(
                DataSource.ofColumns(
                        Map.of("v", List.of(Vector.of(1, 2), List.of(3, 4.0)), "y", classes))
                    .target("y")));
  }

  @Test
  void aDatasetKeepsNoHoldOnItsArrays() {
    double[][] rows = {{1}, {2}};
    Dataset data = Dataset.of(DataSource.ofArrays(rows, List.of("a", "b")));
    byte[] before = Samples.bytes(Trainer.defaults().fit(data));
    rows[0][0] = 9;
    assertThat(Samples.bytes(Trainer.defaults().fit(data))).isEqualTo(before);
  }

  @Test
  void mistakesAreNamedByRecordAndColumn() {
    assertThatThrownBy(() -> DataSource.ofArrays(new double[][] {{1, 2}, {3}}))
        .hasMessageContaining("row 2 has 1 value, but the first has 2");
    assertThatThrownBy(() -> DataSource.ofArrays(new double[][] {{1}}, List.of()))
        .hasMessageContaining("targets has 0 values");
    assertThatThrownBy(
            () ->
                fitted(
                    DataSource.ofArrays(
                        new double[][] {{1}, {Double.POSITIVE_INFINITY}}, List.of("a", "b"))))
        .hasMessageContaining("record 2, column \"1\": \"Infinity\" is not a finite number");
  }

  @Test
  void weightsAndGroupsBesideArraysAreThoseOfColumns() {
    Random random = new Random(0);
    double[] x = random.doubles(60).toArray();
    double[] y = Arrays.stream(x).map(value -> value + random.nextGaussian() / 4).toArray();
    double[] weights = random.doubles(60, 0.5, 4).toArray();
    List<Integer> groups = IntStream.range(0, 60).mapToObj(row -> row / 3).toList();
    double[][] rows =
        Arrays.stream(x).mapToObj(value -> new double[] {value}).toArray(double[][]::new);
    Trainer trainer = Trainer.defaults().coverage(0.8);

    Model beside =
        trainer.fit(
            Dataset.of(DataSource.ofArrays(rows, y).weights(y).weights(weights).groups(groups)));
    Model within =
        trainer.fit(
            Dataset.of(
                DataSource.ofColumns(Map.of("1", x, "y", y, "w", weights, "g", groups))
                    .target("y")
                    .weight("w")
                    .group("g")));

    assertThat(
            beside
                .predict(
                    Dataset.of(DataSource.ofArrays(new double[][] {{0.3}})), Resources.defaults())
                .get(0)
                .upper())
        .isEqualTo(within.predict(Map.of("1", 0.3)).upper());
    assertThatThrownBy(() -> DataSource.ofArrays(rows, y).weights(new double[3]))
        .hasMessageContaining("the list of weights has 3 values");
    assertThatThrownBy(() -> DataSource.of(Path.of("a.csv")).groups(groups))
        .hasMessageContaining("Name that with group()");
  }

  @Test
  void aRegressionTakesFewWholeNumbersForQuantities() {
    Dataset data =
        Dataset.of(
            DataSource.ofArrays(new double[][] {{0}, {1}, {2}, {3}}, new double[] {0, 0, 1, 1}));

    assertThat(Trainer.defaults().fit(data).learner()).isEqualTo(Learner.SVC);
    assertThat(Trainer.defaults().regression().fit(data).learner()).isEqualTo(Learner.SVR);
  }
}
