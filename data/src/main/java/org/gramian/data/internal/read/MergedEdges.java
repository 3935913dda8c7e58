package org.gramian.data.internal.read;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.util.List;
import java.util.Optional;
import org.gramian.Graph;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Remarks;

/**
 * Makes a simple graph of a file's edges. Where those between two nodes differ in their labels, the
 * one edge gets a label that no file can hold, so that a kernel which would read it can refuse it.
 */
public final class MergedEdges {
  private static final String CLASH = String.valueOf(Decoding.UNREADABLE);

  private final LongObjectHashMap<String> labels = new LongObjectHashMap<>();
  private final Graph.Builder nodes = Graph.builder();

  void addNode(String label) {
    nodes.nodes(label);
  }

  /** Says whether the two nodes were not joined before. */
  boolean addEdge(int from, int to, String label) {
    long ends = (long) Math.min(from, to) << Integer.SIZE | Math.max(from, to);
    String earlier = labels.put(ends, label);
    if (earlier != null && !earlier.equals(label)) {
      labels.put(ends, earlier.contains(CLASH) ? earlier : earlier + CLASH + label);
    }
    return earlier == null;
  }

  Graph build() {
    for (LongObjectCursor<String> edge : labels) {
      nodes.edge((int) (edge.key >> Integer.SIZE), (int) edge.key, edge.value);
    }
    return nodes.build();
  }

  static void countLoop(String source, Remarks remarks) {
    remarks.count("Passed over ", "self-loop", " in " + source + ": graphs here have none.");
  }

  /** Returns two labels that one of a graph's edges had. */
  public static Optional<List<String>> clashIn(Graph graph) {
    for (int node = 0; node < graph.nodes(); node++) {
      for (int k = 0; k < graph.degree(node); k++) {
        if (graph.edgeLabel(node, k).contains(CLASH)) {
          return Optional.of(List.of(graph.edgeLabel(node, k).split(CLASH, -1)));
        }
      }
    }
    return Optional.empty();
  }
}
