package org.gramian.check;

import java.util.Arrays;
import org.gramian.Graph;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.graph.Refinement;

/**
 * The Weisfeiler-Lehman test of isomorphism. Graphs that fail are certainly not isomorphic. Those
 * that pass may be, but need not: a cycle of six nodes and two triangles pass.
 */
public final class WlTest {
  private final boolean passed;
  private final int round;

  private WlTest(boolean passed, int round) {
    this.passed = passed;
    this.round = round;
  }

  /** Tests two graphs by their node labels. */
  public static WlTest of(Graph first, Graph second) {
    return run(first, second, new Refinement(false, false));
  }

  /** Tests two graphs by their node and edge labels. */
  public static WlTest withEdgeLabels(Graph first, Graph second) {
    return run(first, second, new Refinement(true, false));
  }

  private static WlTest run(Graph first, Graph second, Refinement refinement) {
    Lexicon lexicon = new Lexicon();
    int[] mine = refinement.first(first, lexicon);
    int[] theirs = refinement.first(second, lexicon);
    int coloursBefore = -1;
    for (int round = 0; ; round++) {
      int[] excess = new int[lexicon.size()];
      int colours = 0;
      for (int colour : mine) {
        colours += excess[colour]++ == 0 ? 1 : 0;
      }
      for (int colour : theirs) {
        excess[colour]--;
      }
      if (Arrays.stream(excess).anyMatch(count -> count != 0)) {
        return new WlTest(false, round);
      }
      if (colours == coloursBefore) {
        return new WlTest(true, round - 1);
      }
      coloursBefore = colours;
      // Rounds are never compared with each other, so each can forget the last one's colours.
      lexicon = new Lexicon();
      mine = refinement.next(first, mine, lexicon);
      theirs = refinement.next(second, theirs, lexicon);
    }
  }

  /** Says whether the test cannot tell the graphs apart. */
  public boolean passed() {
    return passed;
  }

  /**
   * Returns the first round, from 0, in which the counts of colours differ; after a pass, the round
   * from which the colouring is stable.
   */
  public int round() {
    return round;
  }

  @Override
  public String toString() {
    return (passed ? "pass" : "fail") + " in round " + round;
  }
}
