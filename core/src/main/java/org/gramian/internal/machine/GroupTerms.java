package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.DenseColumns;
import org.gramian.internal.arithmetic.Hardware;
import org.gramian.internal.arithmetic.SparseColumns;
import org.gramian.internal.run.Lazy;

/**
 * The coefficients of the support vectors of one {@linkplain SupportGroups group} in one panel.
 *
 * <p>A batch's rows are summed side by side, and a single row's machines are. Either way a
 * machine's terms come in the order of the support vectors, so both give the same bits.
 */
final class GroupTerms {
  /** Multiplying zeros too is faster if a term stands in one place of this many. */
  private static final int MOST_PLACES_A_TERM = 4;

  private final Arithmetic<double[]> arithmetic;
  private final int firstColumn;
  private final int size;

  /** The machines with a term here. A slot is a position in this list. */
  private final int[] machines;

  private final int[][] columnsBySlot;
  private final double[][] coefficientsBySlot;
  private final boolean isDense;
  private final Lazy<DenseColumns<double[]>> withZeros = new Lazy<>(this::withZeros);

  /** Takes the support vectors that stand in a panel from {@code firstColumn} on. */
  GroupTerms(List<Terms> vectors, int firstColumn, Arithmetic<double[]> arithmetic) {
    this.arithmetic = arithmetic;
    this.firstColumn = firstColumn;
    this.size = vectors.size();
    this.machines = machinesOf(vectors);
    int[] counts = new int[machines.length];
    for (Terms terms : vectors) {
      for (int machine : terms.machines()) {
        counts[Arrays.binarySearch(machines, machine)]++;
      }
    }
    this.columnsBySlot = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    this.coefficientsBySlot =
        Arrays.stream(counts).mapToObj(double[]::new).toArray(double[][]::new);
    this.isDense =
        (long) size * machines.length
            <= MOST_PLACES_A_TERM * Arrays.stream(counts).asLongStream().sum();
    int[] filled = new int[machines.length];
    for (int vector = 0; vector < size; vector++) {
      Terms terms = vectors.get(vector);
      for (int k = 0; k < terms.machines().length; k++) {
        int slot = Arrays.binarySearch(machines, terms.machines()[k]);
        columnsBySlot[slot][filled[slot]] = firstColumn + vector;
        coefficientsBySlot[slot][filled[slot]++] = terms.coefficients()[k];
      }
    }
  }

  private static int[] machinesOf(List<Terms> vectors) {
    BitSet served = new BitSet();
    for (Terms terms : vectors) {
      for (int machine : terms.machines()) {
        served.set(machine);
      }
    }
    return served.stream().toArray();
  }

  private DenseColumns<double[]> withZeros() {
    DenseColumns<double[]> columns = arithmetic.denseColumns(size, machines.length);
    for (int slot = 0; slot < machines.length; slot++) {
      double[] coefficients = new double[size];
      for (int k = 0; k < columnsBySlot[slot].length; k++) {
        coefficients[columnsBySlot[slot][k] - firstColumn] = coefficientsBySlot[slot][k];
      }
      columns.put(slot, coefficients);
    }
    return columns;
  }

  int machines() {
    return machines.length;
  }

  /**
   * Adds the terms for one row's kernel values with the panel.
   *
   * @param parts room for one row of {@link #machines()} numbers
   * @param sums by machine
   */
  void addRow(double[] values, double[][] parts, double[] sums) {
    if (isDense) {
      double[][] own = {Arrays.copyOfRange(values, firstColumn, firstColumn + size)};
      withZeros.get().dots(own, parts);
    } else {
      for (int slot = 0; slot < machines.length; slot++) {
        parts[0][slot] = sum(slot, values);
      }
    }
    for (int slot = 0; slot < machines.length; slot++) {
      sums[machines[slot]] += parts[0][slot];
    }
  }

  private double sum(int slot, double[] values) {
    int[] columns = columnsBySlot[slot];
    double[] coefficients = coefficientsBySlot[slot];
    double sum = 0;
    for (int k = 0; k < columns.length; k++) {
      sum = Hardware.fma(coefficients[k], values[columns[k]], sum);
    }
    return sum;
  }

  /**
   * Adds the terms for a batch, whose rows lie side by side so that each term serves them all.
   *
   * @param parts room for a row like those of {@code sums} for each of {@link #machines()}
   * @param sums by machine, then by row
   */
  void addBatch(SparseColumns<double[]> values, double[][] parts, double[][] sums) {
    values.dots(columnsBySlot, coefficientsBySlot, parts);
    for (int slot = 0; slot < machines.length; slot++) {
      double[] part = parts[slot];
      double[] sum = sums[machines[slot]];
      for (int row = 0; row < sum.length; row++) {
        sum[row] += part[row];
      }
    }
  }
}
