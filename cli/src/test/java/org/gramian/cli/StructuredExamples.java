package org.gramian.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.internal.text.Numbers;

/** Generates the bundled examples of sequences, text, trees, graphs and molecules. */
final class StructuredExamples {
  private static final String MOTIF = "TGACTCAGCA";

  private final Random random = new Random(1);

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String lines(String header, int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", header, "\n"));
  }

  /** Bound sites hold a motif, on either strand and with one base drawn anew. */
  String sites() {
    return lines(
        "",
        300,
        row -> {
          StringBuilder bases = new StringBuilder();
          random.ints(60, 0, 4).forEach(base -> bases.append("ACGT".charAt(base)));
          if (row % 2 == 0) {
            int start = random.nextInt(bases.length() - MOTIF.length());
            bases.replace(start, start + MOTIF.length(), oneOf(MOTIF, "TGCTGAGTCA"));
            bases.setCharAt(
                start + random.nextInt(MOTIF.length()), "ACGT".charAt(random.nextInt(4)));
          }
          return (row % 2 == 0 ? ">bound\n" : ">other\n") + bases;
        });
  }

  String tickets() {
    return lines(
        "message,team\n",
        200,
        row -> {
          String subject =
              row % 2 == 0
                  ? oneOf("the invoice", "my refund", "the card payment", "our bill", "the order")
                      + " "
                      + oneOf("is too high", "was charged twice", "is missing", "looks wrong")
                  : oneOf("the app", "my login", "the export", "our dashboard", "the order")
                      + " "
                      + oneOf("crashes", "shows an error", "is missing", "looks wrong");
          return oneOf("Hello. ", "Urgent: ", "", "Once again ")
              + subject
              + oneOf(" since Monday", " today", "", " after the update", " this month")
              + (row % 2 == 0 ? ",billing" : ",support");
        });
  }

  /** Both classes have the same words. In a question the auxiliary comes first. */
  String sentences() {
    return lines(
        "parse\tkind\n",
        200,
        row -> {
          String subject = nounPhrase(2);
          String auxiliary = "(AUX " + oneOf("can", "will", "must") + ")";
          String rest = " (VP (V " + oneOf("see", "lift", "follow") + ") " + nounPhrase(2) + "))\t";
          return row % 2 == 0
              ? "(S " + auxiliary + " " + subject + rest + "question"
              : "(S " + subject + " " + auxiliary + rest + "statement";
        });
  }

  private String nounPhrase(int depth) {
    String head =
        "(NP (D " + oneOf("a", "the") + ") (N " + oneOf("dog", "robot", "child", "crane") + ")";
    return head
        + (depth > 0 && random.nextInt(3) == 0
            ? " (PP (P near) " + nounPhrase(depth - 1) + "))"
            : ")");
  }

  /**
   * Both classes have a ring of six. A network is exposed if two of its gateways are neighbours.
   */
  String networks() {
    String header =
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
        <key id="k" for="node" attr.name="label" attr.type="string"><default>host</default></key>
        <key id="y" for="graph" attr.name="exposed" attr.type="string"/>
        """;
    return lines(
            header,
            60,
            row -> {
              int nodes = 7 + random.nextInt(3);
              int secondGateway = row % 2 == 0 ? 1 : 2 + random.nextInt(3);
              return "<graph id=\"net"
                  + (row + 1)
                  + "\" edgedefault=\"undirected\"><data key=\"y\">"
                  + (row % 2 == 0 ? "yes" : "no")
                  + "</data>\n"
                  + IntStream.range(0, nodes)
                      .mapToObj(
                          node ->
                              "<node id=\""
                                  + node
                                  + (node == 0 || node == secondGateway
                                      ? "\"><data key=\"k\">gateway</data></node>"
                                      : "\"/>"))
                      .collect(Collectors.joining())
                  + "\n"
                  + IntStream.range(0, nodes)
                      .mapToObj(
                          node ->
                              "<edge source=\""
                                  + node
                                  + "\" target=\""
                                  + (node < 6 ? (node + 1) % 6 : random.nextInt(node))
                                  + "\"/>")
                      .collect(Collectors.joining())
                  + "\n</graph>";
            })
        + "</graphml>\n";
  }

  /** The property adds up over a molecule's groups, and grows with the temperature. */
  String compounds() {
    List<String> groups =
        List.of("C", "CC", "C(C)", "C(O)", "C(=O)", "C(Cl)", "C(N)", "c1ccc(cc1)");
    double[] effects = {-0.4, -0.8, -0.7, 0.9, 0.5, -1.1, 0.7, -1.6};
    return lines(
        "smiles,temperature,solubility\n",
        200,
        row -> {
          int[] chosen = random.ints(2 + random.nextInt(4), 0, groups.size()).toArray();
          int temperature = 10 + random.nextInt(40);
          double value =
              Arrays.stream(chosen).mapToDouble(group -> effects[group]).sum()
                  + temperature / 25.0
                  + 0.1 * random.nextGaussian();
          return Arrays.stream(chosen)
                  .mapToObj(groups::get)
                  .collect(Collectors.joining("", "C", "C,"))
              + temperature
              + ","
              + Numbers.rounded(value, 3);
        });
  }
}
