package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.ColumnType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StructuredFilesTest {
  private static final Graph PATH =
      Graph.builder().nodes("A", "A", "B").edge(0, 1, "x").edge(1, 2, "y").build();
  private static final Graph LONE = Graph.builder().nodes("B").build();
  private static final Map<String, String> TU =
      Map.of(
          "S_A.txt",
          "1, 2\n2,1\n1, 2\n2, 3\n3, 3\n",
          "S_graph_indicator.txt",
          "1\r\n1\r\n1\r\n2\r\n",
          "S_graph_labels.txt",
          "1\n-1",
          "S_node_labels.txt",
          "A\nA\nB\nB\n\n",
          "S_edge_labels.txt",
          "x\nx\nx\ny\nz\n");
  private static final String GRAPHML =
      """
      <?xml version="1.0"?>
      <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
        <key id="d0" for="node" attr.name="kind" attr.type="string"><default>A</default></key>
        <key id="d1" for="edge" attr.name="bond" attr.type="string"/>
        <key id="d2" for="edge" attr.name="weight" attr.type="double"/>
        <key id="d3" for="graph" attr.name="y" attr.type="int"/>
        <graph id="path" edgedefault="undirected">
          <edge source="p" target="q"><data key="d1">x</data></edge>
          <node id="p"/><node id="q"/><node id="r"><data key="d0">B</data></node>
          <edge source="r" target="q"><data key="d1">y</data></edge>
          <data key="d3">1</data>
        </graph>
        <graph><data key="d3">0</data><node id="p"><data key="d0"><![CDATA[B]]></data></node></graph>
      </graphml>
      """;

  private static byte[] zip(Map<String, String> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
        for (String folder : List.of("S//", "__MACOSX/S/._")) {
          zip.putNextEntry(new ZipEntry(folder + file.getKey()));
          zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
        }
      }
    }
    return bytes.toByteArray();
  }

  private static double[] firstRow(String kernel, DataSource source) {
    Dataset data = Samples.read(source);
    List<double[]> matrix = new ArrayList<>();
    Trainer.defaults().kernel(kernel).gram(data, data, matrix::add);
    return matrix.get(0);
  }

  @Test
  void fastaFoldsCaseAndJoinsLines() {
    assertThat(
            firstRow(
                "spectrum(k=2)",
                Samples.source("x", "; comment / >a one / ac\r /  / g t / >b / ACGT / >empty")))
        .containsExactly(3, 3, 0);
    assertThat(firstRow("spectrum(k=2)", Samples.source("x.fa", ">a / ACNGT / >b / ACAGT"))[1])
        .isEqualTo(2);
  }

  @Test
  void textKeepsItsCase() {
    DataSource source = Samples.source("x.csv", "seq / acgt / ACGT");
    assertThat(firstRow("spectrum(k=2)", source.type("seq", ColumnType.TEXT)))
        .containsExactly(3, 0);
  }

  @Test
  void fastaFilesThatWereJoinedBadlyAreRefused() {
    String text = ">a / ACGT / >b / AC / GT>c / AAAA / >d / CC";
    assertThatThrownBy(() -> Samples.read(Samples.source("x.fa", text)))
        .hasMessageStartingWith("x.fa, record 2, line 5: at letter 5");
    assertThat(Samples.read(Samples.source("x.fa", text).skipBadRows()).rows()).isEqualTo(2);
  }

  @Test
  void fastaNeedsToBeToldItsTarget() {
    assertThatThrownBy(
            () -> Trainer.defaults().fit(Samples.read(Samples.source("x.fa", ">a / AC / >b / GT"))))
        .hasMessageContaining("target() with one of \"header\", or a file");
  }

  @Test
  void aTuSetIsTheSameFromZipAndFolder(@TempDir Path folder) throws IOException {
    for (Map.Entry<String, String> file : TU.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    assertThat(Samples.read(DataSource.of(folder)).graphs()).containsExactly(PATH, LONE);
    assertThat(Samples.read(Samples.source("s.zip", zip(TU))).graphs()).containsExactly(PATH, LONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S_A.txt | 1, 2 / 1, 9 | S_A.txt, line 2: \"1, 9\" is not a pair",
        "S_A.txt | 1, 2, 3 | line 1",
        "S_A.txt | 1, 2 / 1, 2 / 1, 2 / 3, 4 / 1, 3 | line 4: the edge joins graph 1 with graph 2",
        "S_node_labels.txt | A / B | has 2 lines, but the number of nodes is 4",
        "S_node_attributes.txt | 1, 2 / 3 / 4, 5 / 6, 7 | line 2 has 1 value",
        "S_node_attributes.txt | 1 / 2 / x / 4 | line 3: the attribute",
        "S_graph_indicator.txt | 1 / 1 / 1 / 3 | line 4"
      })
  void aFaultInATuSetIsPlaced(String file, String content, String message) throws IOException {
    Map<String, String> files = new HashMap<>(TU);
    files.put(file, content.replace(" / ", "\n"));
    byte[] bytes = zip(files);
    assertThatThrownBy(() -> Samples.read(Samples.source("s.zip", bytes)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aZipThatIsCutAnywhereIsRefused() throws IOException {
    byte[] whole = zip(TU);
    for (int length = 4; length < whole.length - 22; length += 7) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> Samples.read(Samples.source("s.zip", cut)))
          .hasMessageContaining("damaged or cut short");
    }
  }

  @Test
  void graphMlHasGraphsIdsAndAttributes() throws IOException {
    assertThat(Samples.read(Samples.source("g", GRAPHML)).graphs()).containsExactly(PATH, LONE);
    Model model = Trainer.defaults().fit(Samples.read(Samples.source("g", GRAPHML).target("y")));
    List<String> notes = new ArrayList<>();
    model.evaluate(
        Samples.source("g", GRAPHML.replace("B", "Q")),
        Resources.defaults()
            .listener(
                new Listener() {
                  @Override
                  public void note(String message) {
                    notes.add(message);
                  }
                }));
    assertThat(notes).anyMatch(note -> note.contains("none of the model's node labels in 1 row"));
    assertThat(model.predict(Map.of("graph", PATH)).label()).isEqualTo("1");
    assertThat(Samples.predictions(model, Samples.source("s.zip", zip(TU))))
        .extracting(Prediction::label)
        .containsExactly("1", "0");
  }

  @Test
  void theChosenNodeLabelLivesInTheModel() throws IOException {
    String two =
        GRAPHML.replace(
            "<key id=\"d1\"", "<key id=\"n\" for=\"node\" attr.name=\"name\"/><key id=\"d1\"");
    assertThatThrownBy(() -> Samples.read(Samples.source("g", two)))
        .hasMessageContaining("nodeAttribute()");
    Model model =
        Trainer.defaults()
            .fit(Samples.read(Samples.source("g", two).target("y").nodeAttribute("kind")));
    assertThat(Samples.predictions(model, Samples.source("g", two)))
        .extracting(Prediction::label)
        .containsExactly("1", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "source=\"r\" | source=\"s\" | g, record 1, line 10: the edge names the node \"s\"",
        "id=\"q\" | id=\"p\" | line 9: the node id",
        "</graphml> | | the XML is malformed",
        "<![CDATA[B]]> | &outside; | the XML is malformed"
      })
  void aFaultInGraphMlIsPlaced(String before, String after, String message) {
    String text = GRAPHML.replace(before, Objects.requireNonNullElse(after, ""));
    assertThatThrownBy(() -> Samples.read(Samples.source("g", text)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anAutomaticLabelLivesInTheModelToo() throws IOException {
    Model model = Trainer.defaults().fit(Samples.read(Samples.source("g", GRAPHML).target("y")));
    String more =
        GRAPHML.replace(
            "<key id=\"d1\"", "<key id=\"n\" for=\"node\" attr.name=\"label\"/><key id=\"d1\"");
    assertThat(Samples.predictions(model, Samples.source("g", more)))
        .extracting(Prediction::label)
        .containsExactly("1", "0");
  }

  @Test
  void anAttributeMayHaveSeveralKeys() {
    String split =
        GRAPHML
            .replace(
                "<key id=\"d1\"", "<key id=\"n\" for=\"node\" attr.name=\"kind\"/><key id=\"d1\"")
            .replace("\"d0\">B", "\"n\">B");
    assertThat(Samples.read(Samples.source("g", split)).graphs()).containsExactly(PATH, LONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "spectrum(k=2) | null / null | 0",
        "spectrum(k=1, alphabet=rna) | ACGUN / ACGUN | 4",
        "words() | Cafe\u0301 noir / caf\u00e9 | 1",
        "words() | \u0915\u093f\u0924 / \u0915\u093e\u0924 | 0"
      })
  void lettersAreWhatPeopleMeanByThem(String kernel, String rows, double value) {
    assertThat(firstRow(kernel, Samples.source("x.csv", "seq / " + rows))[1]).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "has_smiles, yes%d, CATEGORY",
    "sku, C%d(B), CATEGORY",
    "day, %d Jan 2002, CATEGORY",
    "structure, CC(=O)N[%dCH3], MOLECULE",
    "note, we saw it %d times, TEXT"
  })
  void ordinaryColumnsAreNotTakenForStructures(String name, String pattern, ColumnType type) {
    String rows =
        IntStream.range(0, 120)
            .mapToObj(row -> pattern.replace("%d", "" + row % 40) + ",1")
            .collect(Collectors.joining(" / ", name + ",y / ", ""));
    assertThat(Samples.csv(rows).columns().get(0).type()).isEqualTo(type);
  }

  @Test
  void aKeyMayBeCalledGraph() {
    assertThat(
            Samples.read(
                    Samples.source(
                        "a.graphml",
                        "<graphml><key id='graph' for='node'/><graph><node id='a'><data key='graph'>C</data></node></graph></graphml>"))
                .graphs())
        .containsExactly(Graph.builder().nodes("C").build());
  }
}
