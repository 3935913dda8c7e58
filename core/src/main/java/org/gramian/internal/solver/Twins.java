package org.gramian.internal.solver;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;

/**
 * A problem in which the variables of equal rows with equal targets are one, with the sum of their
 * bounds. It has the same minimum, and data of a few discrete features has many such rows.
 */
final class Twins {
  private final Problem whole;
  private final Problem merged;
  private final int[] groupOf;

  /** Takes, for each example, the first that equals it. */
  Twins(Problem whole, int[] firstEqual) {
    this.whole = whole;
    this.groupOf = new int[whole.size()];
    IntArrayList leaders = new IntArrayList();
    IntIntHashMap groups = new IntIntHashMap(whole.size());
    for (int i = 0; i < groupOf.length; i++) {
      int key =
          4 * firstEqual[whole.examples()[i]] + 2 * whole.side(i) + (whole.lower()[i] < 0 ? 1 : 0);
      int group = groups.getOrDefault(key, -1);
      if (group < 0 || whole.targets()[leaders.get(group)] != whole.targets()[i]) {
        group = leaders.size();
        groups.put(key, group);
        leaders.add(i);
      }
      groupOf[i] = group;
    }
    int[] examples = new int[leaders.size()];
    Arrays.setAll(examples, group -> whole.examples()[leaders.get(group)]);
    this.merged =
        new Problem(
            examples,
            shared(whole.targets(), examples.length),
            summed(whole.lower(), examples.length),
            summed(whole.upper(), examples.length),
            whole.epsilon(),
            whole.sums(),
            Problem.marked(examples.length, group -> whole.side(leaders.get(group)) == 1));
  }

  Problem merged() {
    return merged;
  }

  double[] coefficients(double[] ofWhole) {
    return summed(ofWhole, merged.size());
  }

  double[] residuals(double[] ofWhole) {
    return shared(ofWhole, merged.size());
  }

  private double[] summed(double[] values, int groups) {
    double[] sums = new double[groups];
    for (int i = 0; i < values.length; i++) {
      sums[groupOf[i]] += values[i];
    }
    return sums;
  }

  private double[] shared(double[] values, int groups) {
    double[] common = new double[groups];
    for (int i = 0; i < values.length; i++) {
      common[groupOf[i]] = values[i];
    }
    return common;
  }

  /** Deals each coefficient out to its rows, filling one after another. */
  Solution spread(Solution solution) {
    double[] left = solution.coefficients().clone();
    double[] beta = new double[groupOf.length];
    double[] residuals = new double[groupOf.length];
    for (int i = 0; i < beta.length; i++) {
      int group = groupOf[i];
      double total = solution.coefficients()[group];
      // A sum of bounds is rounded, and its last row must still reach its own.
      boolean full = total == merged.lower()[group] || total == merged.upper()[group];
      beta[i] = Math.max(whole.lower()[i], Math.min(full ? total : left[group], whole.upper()[i]));
      left[group] -= beta[i];
      residuals[i] = solution.residuals()[group];
    }
    return new Solution(
        beta,
        residuals,
        solution.bias(),
        solution.epsilon(),
        solution.objective(),
        solution.gap(),
        solution.steps(),
        solution.outcome());
  }
}
