package org.gramian.internal.solver;

import java.util.Arrays;

/** The candidates with the highest scores so far, in a heap with the weakest on top. */
final class TopScores {
  private static final int VACANT = -1;

  private final int[] members;
  private final double[] scores;

  /** Makes room for {@code count} candidates whose scores exceed {@code least}. */
  TopScores(int count, double least) {
    members = new int[count];
    scores = new double[count];
    Arrays.fill(members, VACANT);
    Arrays.fill(scores, least);
  }

  void offer(int candidate, double score) {
    if (score > scores[0]) {
      replaceWeakest(candidate, score);
    }
  }

  private void replaceWeakest(int candidate, double score) {
    int place = 0;
    for (int child = 1; child < scores.length; child = 2 * place + 1) {
      if (child + 1 < scores.length && scores[child + 1] < scores[child]) {
        child++;
      }
      if (scores[child] >= score) {
        break;
      }
      members[place] = members[child];
      scores[place] = scores[child];
      place = child;
    }
    members[place] = candidate;
    scores[place] = score;
  }

  int[] members() {
    return Arrays.stream(members).filter(member -> member != VACANT).toArray();
  }
}
