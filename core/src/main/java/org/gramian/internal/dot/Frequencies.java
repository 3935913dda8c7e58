package org.gramian.internal.dot;

import java.util.Arrays;

/** How many rows have each feature, and which features are common. */
record Frequencies(
    int[] places,
    int common,
    double commonPerRow,
    double rarePerRow,
    double sharedPerPair,
    double rareSharedPerPair) {
  /** From this share of the rows on, a packed column beats the index. */
  private static final double COMMON_SHARE = 0.1;

  private static final int MOST_COMMON = 1024;

  /** Takes the number of rows that have each feature. */
  static Frequencies of(int[] users, int rows) {
    int least = leastCommon(users, rows);
    int[] places = new int[users.length];
    int common = 0;
    double commonPerRow = 0;
    double rarePerRow = 0;
    double shared = 0;
    double rareShared = 0;
    int nextRare = users.length;
    for (int feature = 0; feature < users.length; feature++) {
      double share = (double) users[feature] / rows;
      shared += share * share;
      if (users[feature] >= least) {
        places[feature] = common++;
        commonPerRow += share;
      } else {
        places[feature] = --nextRare;
        rarePerRow += share;
        rareShared += share * share;
      }
    }
    return new Frequencies(places, common, commonPerRow, rarePerRow, shared, rareShared);
  }

  private static int leastCommon(int[] users, int rows) {
    int least = Math.max(2, (int) Math.ceil(COMMON_SHARE * rows));
    int[] candidates = Arrays.stream(users).filter(count -> count >= least).sorted().toArray();
    return candidates.length > MOST_COMMON
        ? candidates[candidates.length - MOST_COMMON - 1] + 1
        : least;
  }

  /** Returns a feature's number in an order that has the common ones first. */
  int place(int feature) {
    return places[feature];
  }

  double perRow() {
    return commonPerRow + rarePerRow;
  }
}
