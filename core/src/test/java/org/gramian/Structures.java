package org.gramian;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.graph.Edges;

/**
 * Seeded sequences, trees and graphs for property tests. They are small, so that they often match.
 */
public final class Structures {
  private Structures() {}

  public static String sequence(Random random, String letters, int length) {
    int[] all = letters.codePoints().toArray();
    return new String(random.ints(length, 0, all.length).map(k -> all[k]).toArray(), 0, length);
  }

  public static List<String> sequences(Random random, String letters, int longest, int count) {
    return Stream.generate(() -> sequence(random, letters, random.nextInt(longest + 1)))
        .limit(count)
        .toList();
  }

  public static Tree tree(Random random, int depth) {
    int children = depth == 0 ? 0 : random.nextInt(4);
    return Tree.of(
        sequence(random, "ab", 1),
        Stream.generate(() -> tree(random, depth - 1)).limit(children).toList());
  }

  public static Graph graph(Random random, int mostNodes) {
    int nodes = random.nextInt(mostNodes + 1);
    Graph.Builder builder = Graph.builder();
    for (int node = 0; node < nodes; node++) {
      builder.nodes(sequence(random, random.nextInt(20) == 0 ? "NSP(,~" : "CCO", 1));
      for (int other = 0; other < node; other++) {
        if (random.nextInt(nodes) < 2) {
          builder.edge(node, other, sequence(random, "--=", 1));
        }
      }
    }
    return builder.build();
  }

  public static Graph renumbered(Random random, Graph graph) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, graph.nodes()).boxed().toList());
    Collections.shuffle(order, random);
    Graph.Builder builder = Graph.builder();
    order.forEach(node -> builder.nodes(graph.label(node)));
    Edges.forEach(
        graph, (from, to, label) -> builder.edge(order.indexOf(to), order.indexOf(from), label));
    return builder.build();
  }

  /** Returns a graph from one letter for each node, and edges such as "01 12". */
  public static Graph drawn(String labels, String edges) {
    Graph.Builder builder = Graph.builder();
    labels.chars().forEach(label -> builder.nodes(Character.toString(label)));
    Pattern.compile("(\\d)(\\d)(\\S*)")
        .matcher(edges)
        .results()
        .forEach(
            edge ->
                builder.edge(
                    Integer.parseInt(edge.group(1)),
                    Integer.parseInt(edge.group(2)),
                    edge.group(3)));
    return builder.build();
  }
}
