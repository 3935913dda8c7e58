package org.gramian.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.text.ShapeNames;

/**
 * Weisfeiler-Lehman colour refinement. A node's next colour stands for its present one together
 * with the multiset of its neighbours'. Graphs that share a lexicon share their colours, and no
 * colour occurs in two rounds. A round costs the edges, times the logarithm of the degree.
 *
 * @param edgeLabels whether the multiset holds each neighbour with the label of its edge
 * @param degreeLabels whether to start from the nodes' degrees in place of their labels
 */
public record Refinement(boolean edgeLabels, boolean degreeLabels) {
  /** Returns the label that a node starts with. */
  private String label(Graph graph, int node) {
    return degreeLabels ? Integer.toString(graph.degree(node)) : graph.label(node);
  }

  /** Returns the colours of round 0. */
  public int[] first(Graph graph, Lexicon lexicon) {
    int[] colours = new int[graph.nodes()];
    Arrays.setAll(colours, node -> lexicon.number(label(graph, node)));
    return colours;
  }

  /** Returns the colours of each round, from 0 to {@code last}. */
  public List<int[]> rounds(Graph graph, int last, Lexicon lexicon) {
    List<int[]> rounds = new ArrayList<>(List.of(first(graph, lexicon)));
    for (int round = 0; round < last; round++) {
      rounds.add(next(graph, rounds.get(round), lexicon));
    }
    return rounds;
  }

  /** Returns the graph as each round labels it. From round 1 on, a label is a colour's number. */
  public List<Graph> relabelled(Graph graph, int last, Lexicon lexicon) {
    List<int[]> colours = rounds(graph, last, lexicon);
    return IntStream.rangeClosed(0, last)
        .mapToObj(
            round ->
                graph.relabelled(
                    node ->
                        round == 0
                            ? label(graph, node)
                            : Integer.toString(colours.get(round)[node])))
        .toList();
  }

  /** Returns the same with readable labels: a colour is named by the tree that it unfolds to. */
  public List<Graph> named(Graph graph, int last) {
    List<Graph> rounds = new ArrayList<>(List.of(graph.relabelled(node -> label(graph, node))));
    Graph roots = graph.relabelled(node -> ShapeNames.label(label(graph, node)));
    while (rounds.size() <= last) {
      Graph previous = rounds.size() == 1 ? roots : rounds.get(rounds.size() - 1);
      rounds.add(
          graph.relabelled(node -> ShapeNames.joined(roots.label(node), branches(previous, node))));
    }
    return rounds;
  }

  private Stream<String> branches(Graph graph, int node) {
    return IntStream.range(0, graph.degree(node))
        .mapToObj(
            k ->
                (edgeLabels ? ShapeNames.edge(graph.edgeLabel(node, k)) : "")
                    + graph.label(graph.neighbour(node, k)))
        .sorted();
  }

  public int[] next(Graph graph, int[] colours, Lexicon lexicon) {
    Interrupts.check();
    int[] next = new int[colours.length];
    int[] key = new int[16];
    for (int node = 0; node < colours.length; node++) {
      int degree = graph.degree(node);
      if (degree >= key.length) {
        key = new int[2 * degree];
      }
      key[0] = colours[node];
      for (int k = 0; k < degree; k++) {
        int colour = colours[graph.neighbour(node, k)];
        // The complement keeps this key apart from that of a node with one neighbour.
        key[1 + k] =
            edgeLabels ? lexicon.number(~lexicon.number(graph.edgeLabel(node, k)), colour) : colour;
      }
      Arrays.sort(key, 1, 1 + degree);
      next[node] = lexicon.number(key, 1 + degree);
    }
    return next;
  }
}
