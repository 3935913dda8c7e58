package org.gramian.internal.machine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Hardware;
import org.gramian.internal.arithmetic.SparseColumns;

/**
 * The coefficients that the machines have for one panel of support vectors.
 *
 * <p>They are laid out twice, for batches and for single rows. Either way a machine's terms are
 * summed in the order of the support vectors, so both give the same bits.
 */
final class PanelTerms {

  /** One sum must wait for its own last addition; four keep the processor busy. */
  private static final int GROUP = 4;

  /**
   * The machines with a term in this panel, those with the most first. A slot is a position here.
   */
  private final int[] machines;

  private final int[][] columnsBySlot;
  private final double[][] coefficientsBySlot;

  // The terms of each group of slots take turns, and zeros pad the shorter sums.
  private final int[][] columnsByGroup;
  private final double[][] coefficientsByGroup;

  /** Takes the terms for {@code width} support vectors, from position {@code first} on. */
  PanelTerms(List<Machine> all, int first, int width) {
    int[] from = all.stream().mapToInt(machine -> termsBefore(machine, first)).toArray();
    int[] to = all.stream().mapToInt(machine -> termsBefore(machine, first + width)).toArray();
    machines =
        IntStream.range(0, all.size())
            .filter(m -> from[m] < to[m])
            .boxed()
            .sorted(Comparator.comparingInt(m -> from[m] - to[m]))
            .mapToInt(m -> m)
            .toArray();
    columnsBySlot = new int[machines.length][];
    coefficientsBySlot = new double[machines.length][];
    columnsByGroup = new int[(machines.length + GROUP - 1) / GROUP][];
    coefficientsByGroup = new double[columnsByGroup.length][];
    for (int slot = 0; slot < machines.length; slot++) {
      int m = machines[slot];
      columnsBySlot[slot] =
          Arrays.stream(all.get(m).support(), from[m], to[m])
              .map(position -> position - first)
              .toArray();
      coefficientsBySlot[slot] = Arrays.copyOfRange(all.get(m).coefficients(), from[m], to[m]);
      interleave(slot);
    }
  }

  private void interleave(int slot) {
    int group = slot / GROUP;
    int terms = columnsBySlot[slot].length;
    if (slot % GROUP == 0) {
      columnsByGroup[group] = new int[GROUP * terms];
      coefficientsByGroup[group] = new double[GROUP * terms];
    }
    for (int k = 0; k < terms; k++) {
      columnsByGroup[group][GROUP * k + slot % GROUP] = columnsBySlot[slot][k];
      coefficientsByGroup[group][GROUP * k + slot % GROUP] = coefficientsBySlot[slot][k];
    }
  }

  private static int termsBefore(Machine machine, int position) {
    int found = Arrays.binarySearch(machine.support(), position);
    return found >= 0 ? found : -found - 1;
  }

  int machines() {
    return machines.length;
  }

  /** Adds the terms for one row's kernel values to its sums, which are by machine. */
  void addRow(double[] values, double[] sums) {
    double[] parts = new double[GROUP * columnsByGroup.length];
    for (int group = 0; group < columnsByGroup.length; group++) {
      sumGroup(columnsByGroup[group], coefficientsByGroup[group], values, parts, GROUP * group);
    }
    for (int slot = 0; slot < machines.length; slot++) {
      sums[machines[slot]] += parts[slot];
    }
  }

  private static void sumGroup(
      int[] columns, double[] coefficients, double[] values, double[] parts, int slot) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    for (int k = 0; k < columns.length; k += GROUP) {
      a = Hardware.fma(coefficients[k], values[columns[k]], a);
      b = Hardware.fma(coefficients[k + 1], values[columns[k + 1]], b);
      c = Hardware.fma(coefficients[k + 2], values[columns[k + 2]], c);
      d = Hardware.fma(coefficients[k + 3], values[columns[k + 3]], d);
    }
    parts[slot] = a;
    parts[slot + 1] = b;
    parts[slot + 2] = c;
    parts[slot + 3] = d;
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
