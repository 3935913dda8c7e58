package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.gramian.model.Classification;

/** The one implementation of {@link Classification}. */
record ClassScores<L extends Comparable<? super L>>(
    List<L> classes, int positive, double[] scores, int best, boolean calibrated)
    implements Classification<L> {
  @Override
  public L label() {
    return classes.get(best);
  }

  @Override
  public double score() {
    if (scores.length != 2) {
      throw new IllegalStateException(
          "there are " + scores.length + " classes, so name the one whose score you want");
    }
    return scores[positive];
  }

  @Override
  public double score(L label) {
    int sorted = Collections.binarySearch(classes, label);
    // The classes of a LIBSVM file keep their own order.
    int position = sorted >= 0 ? sorted : classes.indexOf(label);
    return position >= 0 ? scores[position] : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double probability(L label) {
    if (!calibrated) {
      throw new IllegalStateException("the model is not calibrated, so it has no probabilities");
    }
    return PlattCurve.probability(score(label));
  }

  @Override
  public String toString() {
    return label() + " " + Arrays.toString(scores);
  }
}
