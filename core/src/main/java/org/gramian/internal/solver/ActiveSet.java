package org.gramian.internal.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.block.KernelMatrix;

/**
 * Shrinking: the variables whose residuals are kept current. Settled ones sleep in groups, and each
 * group catches up on all the moves it missed in one product when it wakes.
 *
 * <p>While the gap is wide, nothing is settled. So a descent may begin on a random sample, and let
 * the rest join in stages. The sample's machine is nearly right, and sends most of them to sleep.
 */
final class ActiveSet {
  /** Packing the columns anew pays only if a good share of them leaves. */
  private static final double LEAST_SHRINKAGE = 0.2;

  /** A group of this share wakes through all the columns, which need packing only once. */
  private static final double NEARLY_ALL = 0.8;

  private static final int LEAST_SAMPLE = 1000;

  /** Each stage has so many times the rows of the one before. */
  static final double GROWTH = 1.5;

  private final Variables variables;
  private final KernelMatrix<?> matrix;
  private final List<Sleepers> asleep = new ArrayList<>();
  private final Deque<Sleepers> waiting = new ArrayDeque<>();
  private final KernelMatrix.Columns allColumns;
  private int[] members;
  private KernelMatrix.Columns columns;
  private final long began = System.nanoTime();
  private boolean sample;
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
    return asleep.isEmpty() && waiting.isEmpty();
  }

  /** Says whether some variables wait, or sleep on the word of a sample alone. */
  boolean isSample() {
    return sample;
  }

  /** Returns the share of the variables that no longer wait to join. */
  double shareJoined() {
    double share = 1;
    for (Sleepers stage : waiting) {
      share -= (double) stage.variables().length / variables.size();
    }
    return share;
  }

  /** Keeps the support vectors and a sample of the others, if those are many. */
  void narrowToSample() {
    int count = members.length - variables.support();
    if (count < GROWTH * LEAST_SAMPLE) {
      return;
    }
    int[] unused = Arrays.stream(members).filter(i -> variables.beta[i] == 0).toArray();
    Shuffle.inPlace(unused, count, new SplittableRandom(0));
    double[] beta = variables.beta.clone();
    boolean[] stays = new boolean[beta.length];
    Arrays.fill(stays, true);
    while (count >= GROWTH * LEAST_SAMPLE) {
      boolean[] joins = new boolean[beta.length];
      for (int rest = (int) (count / GROWTH); count > rest; count--) {
        joins[unused[count - 1]] = true;
        stays[unused[count - 1]] = false;
      }
      waiting.push(new Sleepers(marked(joins), beta));
    }
    become(marked(stays));
    sample = true;
  }

  /** Lets the next stage join, or after the last one wakes all. Takes the members' extremes. */
  void widen(Extremes extremes) {
    if (waiting.isEmpty()) {
      wake();
      return;
    }
    Sleepers stage = waiting.pop();
    catchUp(stage);
    boolean[] both = new boolean[variables.size()];
    for (int[] group : List.of(members, stage.variables())) {
      for (int i : group) {
        both[i] = true;
      }
    }
    become(marked(both));
    shrink(extremes);
  }

  private static int[] marked(boolean[] marks) {
    int[] found = new int[marks.length];
    int count = 0;
    for (int i = 0; i < marks.length; i++) {
      found[count] = i;
      count += marks[i] ? 1 : 0;
    }
    return Arrays.copyOf(found, count);
  }

  private void become(int[] next) {
    members = next;
    columns = matrix.lastingColumns(members);
  }

  /** Brings the active residuals up to date with these moves. */
  void apply(Variables.Moves moves) {
    subtract(columns, members.length, moves, variables.residuals);
  }

  private void subtract(
      KernelMatrix.Columns at, int width, Variables.Moves moves, double[] target) {
    long start = System.nanoTime();
    at.subtractProduct(moves.variables(), moves.amounts(), target);
    entriesDone += (double) moves.variables().length * width;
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
      become(Arrays.copyOf(staying, stay));
    }
  }

  /** Makes every residual current and every variable active. */
  void wake() {
    absent().forEach(this::catchUp);
    waiting.clear();
    sample = false;
    asleep.clear();
    members = variables.all();
    columns = allColumns;
  }

  private List<Sleepers> absent() {
    return Stream.concat(asleep.stream(), waiting.stream()).toList();
  }

  private void catchUp(Sleepers group) {
    Variables.Moves missed = variables.movesSince(group.beta());
    if (group.variables().length < NEARLY_ALL * variables.size()) {
      subtract(
          matrix.passingColumns(group.variables()),
          group.variables().length,
          missed,
          variables.residuals);
      return;
    }
    double[] changes = new double[variables.size()];
    subtract(allColumns, changes.length, missed, changes);
    for (int i : group.variables()) {
      variables.residuals[i] += changes[i];
    }
  }

  /**
   * Estimates how long {@link #wake} would take, from the speed of the products so far. The first
   * ones are cold and slow, so it never asks for more time than the descent has had.
   */
  double secondsToWake() {
    if (isWhole() || entriesDone == 0) {
      return 0;
    }
    double entries = 0;
    for (Sleepers group : absent()) {
      entries +=
          (double) group.variables().length * variables.movesSince(group.beta()).variables().length;
    }
    return Math.min(entries * secondsSpent / entriesDone, (System.nanoTime() - began) / 1e9);
  }
}
