package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Moments;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fit.Calibrator;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.Classes;

/** What the driver must know of all the rows. */
public final class Census implements Serializable {
  private static final long serialVersionUID = 1L;

  /** By the spelling of a class. */
  final TreeMap<String, Folded> classes = new TreeMap<>();

  final Moments targets;

  /** The sum of each row's weight times its target, which is drawn in if it is wild. */
  double weightedTargets;

  /** The sum of the weights, in which a few huge ones count for less. */
  double cappedWeights;

  long bytes;

  /** The rows and their weight in each inner fold. */
  record Folded(double[] rows, double[] weights) implements Serializable {
    Folded() {
      this(new double[Calibrator.FOLDS], new double[Calibrator.FOLDS]);
    }

    Folded add(Folded other) {
      Dense.addMultiple(1, other.rows, rows);
      Dense.addMultiple(1, other.weights, weights);
      return this;
    }
  }

  Census(Moments none) {
    this.targets = none;
  }

  /** Adds that of other rows, and returns this. */
  public Census add(Census other) {
    other.classes.forEach(
        (spelling, folded) ->
            classes.computeIfAbsent(spelling, unused -> new Folded()).add(folded));
    if (classes.size() > Classes.MOST) {
      throw new InputException(
          "there are more than "
              + Numbers.grouped(Classes.MOST)
              + " classes. If the labels are quantities, use regression (svr).");
    }
    targets.add(other.targets);
    weightedTargets += other.weightedTargets;
    cappedWeights += other.cappedWeights;
    bytes += other.bytes;
    return this;
  }

  public long rows() {
    return (long)
        classes.values().stream().flatMapToDouble(folded -> Arrays.stream(folded.rows)).sum();
  }

  /** Returns the rows of each spelling. */
  Map<String, Integer> counts() {
    Map<String, Integer> counts = new HashMap<>();
    classes.forEach((text, folded) -> counts.put(text, (int) Arrays.stream(folded.rows()).sum()));
    return counts;
  }
}
