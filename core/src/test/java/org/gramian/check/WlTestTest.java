package org.gramian.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.gramian.Graph;
import org.gramian.Structures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WlTestTest {
  @Test
  void aSixCycleAndTwoTrianglesPass() {
    assertThat(
            WlTest.of(
                Structures.drawn("AAAAAA", "01 12 23 34 45 50"),
                Structures.drawn("AAAAAA", "01 12 20 34 45 53")))
        .hasToString("pass in round 0");
  }

  @ParameterizedTest
  @CsvSource({
    "AB, 01, AA, 01, 0",
    "AA, 01, AAA, 01, 0",
    "AAB, 01 12, AAB, 01 12 20, 1",
    "AAAAAA, 01 12 23 34 25, AAAAAA, 01 12 23 34 15, 2"
  })
  void theRoundIsTheFirstWithDifferentCounts(
      String labels, String edges, String otherLabels, String otherEdges, int round) {
    assertThat(
            WlTest.of(Structures.drawn(labels, edges), Structures.drawn(otherLabels, otherEdges)))
        .hasToString("fail in round " + round);
  }

  @Test
  void edgeLabelsCountOnRequest() {
    Graph ethane = Structures.drawn("CC", "01-");
    Graph ethene = Structures.drawn("CC", "01=");
    assertThat(WlTest.of(ethane, ethene).passed()).isTrue();
    assertThat(WlTest.withEdgeLabels(ethane, ethene)).hasToString("fail in round 1");
  }

  @Test
  void anIsomorphicPairNeverFails() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      Graph graph = Structures.graph(random, 15);
      WlTest test = WlTest.withEdgeLabels(graph, Structures.renumbered(random, graph));
      assertThat(test.passed()).as("%s", graph).isTrue();
      assertThat(test.round()).isLessThan(Math.max(1, graph.nodes()));
    }
  }
}
