package org.gramian.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.junit.jupiter.api.Test;

class NodeAttributesTest {
  private static Graph path(double... values) {
    Graph.Builder graph = Graph.builder().nodes(values.length);
    IntStream.range(1, values.length).forEach(node -> graph.edge(node - 1, node));
    return graph.build().withAttributes(node -> new double[] {values[node]});
  }

  /** The values 0 and 4 both become 2, and the distances to 1 and 1 are then 2 and 1. */
  @Test
  void theDistanceSumsWassersteinDistancesOverTheRounds() {
    assertThat(GraphKernels.wlAttributes(1, 0.1).apply(path(0, 4), path(1, 1)))
        .isCloseTo(Math.exp(-0.3), within(1e-12));
  }

  @Test
  void itSeesWhereTheValuesLieButNotHowTheNodesAreNumbered() {
    Kernel<Graph> kernel = GraphKernels.wlAttributes(2, 1);
    Graph graph = path(0, 0, 5, 7);
    assertThat(kernel.apply(graph, graph.subgraph(2, 0, 3, 1))).isCloseTo(1, within(1e-12));
    assertThat(kernel.apply(graph, path(0, 5, 0, 7))).isLessThan(0.5);
  }

  @Test
  void tilesEqualPairsAndMakeAValidMatrix() {
    Random random = new Random(0);
    List<Graph> graphs =
        IntStream.range(0, 30).mapToObj(size -> path(random.doubles(size).toArray())).toList();
    Kernel<Graph> kernel = GraphKernels.wlAttributesFor(2, graphs);
    double[][] matrix = GramMatrix.against(kernel, graphs).values(graphs);
    for (int row = 0; row < matrix.length; row++) {
      Graph x = graphs.get(row);
      assertThat(matrix[row])
          .containsExactly(
              graphs.stream().mapToDouble(y -> kernel.apply(x, y)).toArray(), within(1e-9));
    }
    // Elimination meets only positive pivots just if the matrix is positive definite.
    for (int pivot = 0; pivot < matrix.length; pivot++) {
      assertThat(matrix[pivot][pivot]).isPositive();
      for (int row = pivot + 1; row < matrix.length; row++) {
        double factor = matrix[row][pivot] / matrix[pivot][pivot];
        for (int column = pivot; column < matrix.length; column++) {
          matrix[row][column] -= factor * matrix[pivot][column];
        }
      }
    }
  }
}
