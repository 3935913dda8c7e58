package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;

/**
 * Sums over the support vectors, computing the kernel value of each once for all the machines. Each
 * sum runs in the order of the support vectors, whatever the batch.
 */
final class SupportSums<T> implements Scorer.Sums<T> {

  private final PackedExamples<T, ?> support;
  private final int machines;
  private final List<List<Terms>> termsByPanel = new ArrayList<>();

  /** The terms of one machine that fall in one panel. */
  private record Terms(int machine, int[] columns, double[] coefficients) {}

  SupportSums(Gram<T> gram, PackedExamples<T, ?> support, List<Machine> machines) {
    this.support = support;
    this.machines = machines.size();
    int width = gram.traits().panelWidth();
    for (int first = 0; first < gram.size(); first += width) {
      termsByPanel.add(new ArrayList<>());
    }
    for (int m = 0; m < machines.size(); m++) {
      divideAmongPanels(m, machines.get(m), width);
    }
  }

  private void divideAmongPanels(int number, Machine machine, int width) {
    int[] positions = machine.support();
    int from = 0;
    while (from < positions.length) {
      int panel = positions[from] / width;
      int to = from;
      while (to < positions.length && positions[to] / width == panel) {
        to++;
      }
      int[] columns =
          Arrays.stream(positions, from, to).map(position -> position % width).toArray();
      double[] coefficients = Arrays.copyOfRange(machine.coefficients(), from, to);
      termsByPanel.get(panel).add(new Terms(number, columns, coefficients));
      from = to;
    }
  }

  @Override
  public double[][] of(List<? extends T> batch) {
    double[][] sums = new double[batch.size()][machines];
    support.compare(
        batch,
        (tile, panel) -> {
          for (Terms terms : termsByPanel.get(panel)) {
            int row = 0;
            for (; row + 4 <= sums.length; row += 4) {
              addFourRows(terms, tile, sums, row);
            }
            for (; row < sums.length; row++) {
              addRow(terms, tile[row], sums[row]);
            }
          }
        });
    return sums;
  }

  private static void addRow(Terms terms, double[] values, double[] sums) {
    double sum = sums[terms.machine];
    for (int k = 0; k < terms.columns.length; k++) {
      sum += terms.coefficients[k] * values[terms.columns[k]];
    }
    sums[terms.machine] = sum;
  }

  /** One sum must wait for its own last addition; four keep the processor busy. */
  private static void addFourRows(Terms terms, double[][] tile, double[][] sums, int row) {
    double[] a = tile[row];
    double[] b = tile[row + 1];
    double[] c = tile[row + 2];
    double[] d = tile[row + 3];
    double sumA = sums[row][terms.machine];
    double sumB = sums[row + 1][terms.machine];
    double sumC = sums[row + 2][terms.machine];
    double sumD = sums[row + 3][terms.machine];
    for (int k = 0; k < terms.columns.length; k++) {
      int column = terms.columns[k];
      double coefficient = terms.coefficients[k];
      sumA += coefficient * a[column];
      sumB += coefficient * b[column];
      sumC += coefficient * c[column];
      sumD += coefficient * d[column];
    }
    sums[row][terms.machine] = sumA;
    sums[row + 1][terms.machine] = sumB;
    sums[row + 2][terms.machine] = sumC;
    sums[row + 3][terms.machine] = sumD;
  }
}
