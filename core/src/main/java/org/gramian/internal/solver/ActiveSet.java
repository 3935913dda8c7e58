package org.gramian.internal.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.KernelMatrix;

/**
 * Shrinking: the variables whose residuals are kept current. Settled ones sleep in groups, and each
 * group catches up on all the moves it missed in one product when it wakes.
 */
final class ActiveSet {
  /** Packing the columns anew pays only if a good share of them leaves. */
  private static final double LEAST_SHRINKAGE = 0.2;

  private final Variables variables;
  private final KernelMatrix<?> matrix;
  private final List<Sleepers> asleep = new ArrayList<>();
  private final KernelMatrix.Columns allColumns;
  private int[] members;
  private KernelMatrix.Columns columns;
  private double entriesDone;
  private double secondsSpent;

  /** A group, and the coefficients for which its residuals are right. */
  private record Sleepers(int[] variables, double[] beta) {}

  ActiveSet(Variables variables, KernelMatrix<?> matrix) {
    this.variables = variables;
    this.matrix = matrix;
    this.members = variables.all();
    this.allColumns = matrix.lastingColumns(members);
    this.columns = allColumns;
  }

  int[] members() {
    return members;
  }

  boolean isWhole() {
    return asleep.isEmpty();
  }

  /** Brings the active residuals up to date with these moves. */
  void apply(Variables.Moves moves) {
    long start = System.nanoTime();
    columns.subtractProduct(moves.variables(), moves.amounts(), variables.residuals);
    entriesDone += (double) moves.variables().length * members.length;
    secondsSpent += (System.nanoTime() - start) / 1e9;
  }

  void shrink(Extremes extremes) {
    int[] staying = new int[members.length];
    int[] leaving = new int[members.length];
    int stay = 0;
    int leave = 0;
    for (int i : members) {
      if (variables.isSettled(i, extremes, 0)) {
        leaving[leave++] = i;
      } else {
        staying[stay++] = i;
      }
    }
    if (leave >= Math.max(Arithmetic.PADDING, LEAST_SHRINKAGE * members.length)) {
      asleep.add(new Sleepers(Arrays.copyOf(leaving, leave), variables.beta.clone()));
      members = Arrays.copyOf(staying, stay);
      columns = matrix.lastingColumns(members);
    }
  }

  /** Makes every residual current and every variable active. */
  void wake() {
    for (Sleepers group : asleep) {
      Variables.Moves missed = variables.movesSince(group.beta());
      matrix
          .passingColumns(group.variables())
          .subtractProduct(missed.variables(), missed.amounts(), variables.residuals);
    }
    asleep.clear();
    members = variables.all();
    columns = allColumns;
  }

  /** Estimates how long {@link #wake} would take, from the speed of the products so far. */
  double secondsToWake() {
    if (asleep.isEmpty() || entriesDone == 0) {
      return 0;
    }
    double entries = 0;
    for (Sleepers group : asleep) {
      entries +=
          (double) group.variables().length * variables.movesSince(group.beta()).variables().length;
    }
    return entries * secondsSpent / entriesDone;
  }
}
