package org.gramian.internal.dot;

import java.util.Arrays;

/** How many rows have each feature, and which features are common. */
final class Frequencies {
  /** From this share of the rows on, a packed column beats the index. */
  private static final double COMMON_SHARE = 0.1;

  private static final int MOST_COMMON = 1024;

  private final int[] places;
  private int common;
  private double commonPerRow;
  private double rarePerRow;
  private double sharedPerPair;
  private double rareSharedPerPair;

  /** Takes the number of rows that have each feature. */
  Frequencies(int[] users, int rows) {
    int least = leastCommon(users, rows);
    places = new int[users.length];
    int nextRare = users.length;
    for (int feature = 0; feature < users.length; feature++) {
      double share = (double) users[feature] / rows;
      sharedPerPair += share * share;
      if (users[feature] >= least) {
        places[feature] = common++;
        commonPerRow += share;
      } else {
        places[feature] = --nextRare;
        rarePerRow += share;
        rareSharedPerPair += share * share;
      }
    }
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

  int common() {
    return common;
  }

  double commonPerRow() {
    return commonPerRow;
  }

  double rarePerRow() {
    return rarePerRow;
  }

  double perRow() {
    return commonPerRow + rarePerRow;
  }

  double sharedPerPair() {
    return sharedPerPair;
  }

  double rareSharedPerPair() {
    return rareSharedPerPair;
  }
}
