package org.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphsAndTreesTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void makeFolder() throws IOException {
    shell = new Shell(folder);
    Files.createDirectory(folder.resolve("set"));
  }

  private static String lines(int count, IntFunction<Object> line) {
    return IntStream.range(0, count)
        .mapToObj(line)
        .map(Object::toString)
        .collect(Collectors.joining("\n"));
  }

  /** Twenty single edges, whose classes only their attributes tell. */
  private void writeTu(double unit) throws IOException {
    shell.write("set/S_A.txt", lines(20, graph -> (2 * graph + 1) + ", " + (2 * graph + 2)));
    shell.write("set/S_graph_indicator.txt", lines(40, node -> node / 2 + 1));
    shell.write(
        "set/S_node_attributes.txt",
        lines(40, node -> unit * (node / 2 % 2 + node / 400.0) + ", " + node % 3));
  }

  @Test
  void graphsThatDifferInAttributesAloneAreToldApartInAnyUnit() throws IOException {
    shell.write("set/S_graph_labels.txt", lines(20, graph -> graph % 2));
    for (double unit : new double[] {1, 1e-6}) {
      writeTu(unit);
      assertThat(shell.succeed("cv ~/set --json").number("accuracy")).isEqualTo(1);
    }
    shell.succeed("train ~/set -o ~/m");
    Files.delete(folder.resolve("set/S_node_attributes.txt"));
    assertThat(shell.run("predict ~/m ~/set").err()).contains("0 real attributes");
  }

  @Test
  void oneOfSeveralTargetsIsPickedAndTheOthersAreNoFeatures() throws IOException {
    writeTu(1);
    shell.write("set/S_graph_attributes.txt", lines(20, graph -> "3, " + (15.5 + graph % 2)));
    assertThat(shell.run("train ~/set -o ~/m").err()).contains("--target", "\"1\", \"2\"");
    assertThat(shell.succeed("train ~/set --target 2 --learner svr -o ~/m").out())
        .doesNotContain("gaussian");
    assertThat(shell.succeed("predict ~/m ~/set").out().lines().skip(1).map(Double::parseDouble))
        .allMatch(value -> value > 15 && value < 17);
  }

  /** As NetworkX writes them: a graph a file, each with its own numbering of the keys. */
  private void writeGraphMl() throws IOException {
    for (int graph = 0; graph < 12; graph++) {
      shell.write(
          "set/g" + graph + ".graphml",
          """
          <graphml><key id="d%1$d" for="edge" attr.name="weight" attr.type="double"/><key id="d%2$d" for="node" attr.name="size" attr.type="double"/>
          <graph edgedefault="directed"><node id="a"><data key="d%2$d">%3$s</data></node><node id="b"/>
          <edge source="a" target="b"><data key="d%1$d">1.5</data></edge><edge source="b" target="a"><data key="d%1$d">2.5</data></edge></graph></graphml>
          """
              .formatted(graph % 3, graph % 3 + 1, graph % 2 + graph / 100.0));
    }
  }

  private void writeNumpy(String type, String shape, byte[] values) throws IOException {
    String header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': " + shape + ", }\n";
    Files.write(
        folder.resolve("y.npy"),
        ByteBuffer.allocate(10 + header.length() + values.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put((byte) 0x93)
            .put("NUMPY\1\0".getBytes(StandardCharsets.US_ASCII))
            .putShort((short) header.length())
            .put(header.getBytes(StandardCharsets.US_ASCII))
            .put(values)
            .array());
  }

  @Test
  void aFolderOfDirectedGraphsTakesItsLabelsInTheOrderOfItsNumbers() throws IOException {
    writeGraphMl();
    writeNumpy("<U1", "(12,)", "ab".repeat(6).getBytes(Charset.forName("UTF-32LE")));
    shell.succeed("train ~/set --labels ~/y.npy -o ~/m");
    assertThat(shell.succeed("predict ~/m ~/set").out()).contains("\ng2,a,", "\ng11,b,");
    assertThat(shell.succeed("evaluate ~/m ~/set --labels ~/y.npy --json").number("accuracy"))
        .isEqualTo(1);
    writeNumpy("|u1", "(3,)", new byte[] {0, 1, 0});
    assertThat(shell.run("train ~/set --labels ~/y.npy -o ~/m").err()).contains("has 3 labels");
  }

  @Test
  void aKernelThatWouldReadWhatIsDroppedStops() throws IOException {
    writeGraphMl();
    assertThat(shell.run("gram ~/set --kernel 'wl(edge_labels=true)'").err())
        .contains("--edge-attribute weight");
    Shell.Result clash = shell.run("gram ~/set --kernel edge_histogram() --edge-attribute weight");
    assertThat(clash.status()).isNotZero();
    assertThat(clash.err()).contains("g0.graphml", "\"1.5\", \"2.5\"");
    shell.succeed("gram ~/set --kernel wl() --edge-attribute weight");
  }

  @Test
  void aKernelMatrixTakesLabelsFromNumpy() throws IOException {
    shell.write("k.txt", "1 0 / 0 1");
    writeNumpy(
        "<i8",
        "(2,)",
        ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN).putLong(-1).putLong(7).array());
    assertThat(
            shell
                .succeed(
                    "train ~/k.txt --labels ~/y.npy --kernel precomputed() --learner svc --json -o ~/m")
                .out())
        .contains("[\"-1\",\"7\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "t.nwk | ((A,B),(C,D)); | ((A, B), (C, D))",
        "t.txt | ((A,B),(C_c,D)); | (('C c':0.1,D:2)95:1, / (B,A)[a, comment]);",
        "t.txt | (S (NP we) (, ,) (NUM 1,000)) | ( (S (NP we)(, ,)(NUM 1,000)))",
        "t.txt | (S (NP yes , we)) | (S (NP (yes) (,) (we)))",
        "t.txt | (S (NP we) (VP run)) | ( (S /     (NP we) /     (VP run)))"
      })
  void twoSpellingsAreOneTree(String file, String first, String second) throws IOException {
    shell.write(file, first + " / " + second + " / " + first.replaceFirst("D|we", "E"));
    List<Double> row =
        Arrays.stream(
                shell
                    .succeed("gram ~/" + file)
                    .out()
                    .lines()
                    .findFirst()
                    .orElseThrow()
                    .split("\t", -1))
            .map(Double::parseDouble)
            .toList();
    assertThat(row).hasSize(3);
    assertThat(row.get(1)).isCloseTo(1, within(1e-12));
    assertThat(row.get(2)).isBetween(0.1, 0.9);
  }

  @Test
  void spellingsOfOneTreeOrSequenceShareAFold() throws IOException {
    shell.write(
        "t.tsv",
        "tree\ty\n"
            + lines(
                20,
                row ->
                    (row % 2 == 0 ? "((A,B),C" : "((B:1,A:2),C")
                        + row / 2
                        + ");\t"
                        + (row % 4 < 2)));
    shell.write(
        "s.csv",
        "sequence,y\n"
            + lines(
                20,
                row -> "ACG".repeat(1 + row / 2) + (row % 2 == 0 ? "U," : "T,") + (row % 4 < 2)));
    for (String file : List.of("t.tsv", "s.csv")) {
      assertThat(shell.succeed("cv ~/" + file).err()).contains("10 rows have all the values");
    }
  }

  @Test
  void aModelReadsJustTheAttributesThatItKnowsAndAFileMayLackSome() throws IOException {
    String keys =
        "<graphml><key id='x' for='node' attr.type='double'/><key id='n' for='node' attr.type='long'/><key id='e' for='edge'/><key id='y' for='graph'/>";
    shell.write(
        "all.graphml",
        keys
            + lines(
                6,
                graph ->
                    "<graph><data key='y'>"
                        + (graph < 3)
                        + "</data><node id='a'><data key='x'>0.5</data><data key='n'>"
                        + graph
                        + "</data></node></graph>")
            + "</graphml>");
    shell.write(
        "one.graphml",
        "<graphml><key id='n' for='node' attr.type='long'/><key id='z' for='node' attr.type='double'/><graph><node id='a'><data key='n'>5</data><data key='z'>inf</data></node></graph></graphml>");
    shell.succeed("train ~/all.graphml --target y --node-numbers n,x -o ~/m");
    assertThat(shell.succeed("predict ~/m ~/one.graphml").out()).contains("1,false,");
  }

  @Test
  void aTreeALineNeedsNoFormatAndABadOneIsNamed() throws IOException {
    shell.write("t.txt", "(S (NP we) (VP run)) / (S (NP we) (VP sit) / (S (NP you))");
    assertThat(shell.run("gram ~/t.txt").err()).contains("line 2", "never closed");
    shell.write("t.nwk", "((A,B),C); / ((A,B),C));");
    assertThat(shell.run("gram ~/t.nwk").err()).contains("line 2", "no bracket is open");
  }
}
