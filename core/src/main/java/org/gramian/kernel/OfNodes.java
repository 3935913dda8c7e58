package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import org.gramian.Graph;
import org.gramian.internal.explain.Attribution;

/** A graph kernel that counts features, each of which belongs to some nodes. */
interface OfNodes extends Counted<Graph>, Placed<Graph> {
  /** Hands over each occurrence of a feature under its readable name, with its nodes. */
  void locate(Graph graph, BiConsumer<String, int[]> occurrences);

  @Override
  default void name(Graph graph, ObjDoubleConsumer<String> features) {
    locate(graph, (name, nodes) -> features.accept(name, 1));
  }

  @Override
  default Attribution<Graph> byPlace(List<Graph> support) {
    return new NodeShares(toString(), this, Optional.empty(), 0).over(support);
  }

  /** Returns the name of what a feature counts. */
  default String counted(String feature) {
    return feature;
  }

  /**
   * Returns an occurrence in a molecule as SMARTS, given the round of its colours and whether those
   * see bonds.
   */
  default Optional<String> smarts(Graph molecule, int[] nodes, int round, boolean seesBonds) {
    return Optional.empty();
  }
}
