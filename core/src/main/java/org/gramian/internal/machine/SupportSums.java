package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.SparseColumns;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;

/** Sums over the support vectors, computing the kernel value of each once for all the machines. */
final class SupportSums<T> implements Scorer.Sums<T> {
  /** Laying a batch's rows side by side pays from this many rows, and terms a support vector. */
  private static final int LEAST_ROWS = 8;

  private static final int LEAST_TERMS = 2;

  private final PackedExamples<T, ?> support;
  private final Arithmetic<double[]> arithmetic;
  private final int machines;
  private final int[] allColumns;
  private final List<PanelTerms> termsByPanel = new ArrayList<>();
  private final int mostMachinesInPanel;
  private final boolean sharesValues;

  SupportSums(Gram<T> gram, PackedExamples<T, ?> support, List<Machine> machines, Backend backend) {
    this.support = support;
    this.arithmetic = backend.doubles();
    this.machines = machines.size();
    int width = Math.min(gram.size(), gram.traits().panelWidth());
    this.allColumns = IntStream.range(0, width).toArray();
    for (int first = 0; first < gram.size(); first += width) {
      termsByPanel.add(new PanelTerms(machines, first, width));
    }
    this.mostMachinesInPanel = termsByPanel.stream().mapToInt(PanelTerms::machines).max().orElse(0);
    long terms = machines.stream().mapToLong(machine -> machine.support().length).sum();
    this.sharesValues = terms >= (long) LEAST_TERMS * gram.size();
  }

  @Override
  public double[][] of(List<? extends T> batch) {

    return sharesValues && batch.size() >= LEAST_ROWS ? together(batch) : apart(batch);
  }

  private double[][] apart(List<? extends T> batch) {
    double[][] sums = new double[batch.size()][machines];
    support.compare(
        batch,
        (tile, panel) -> {
          for (int row = 0; row < sums.length; row++) {
            termsByPanel.get(panel).addRow(tile[row], sums[row]);
          }
        });
    return sums;
  }

  private double[][] together(List<? extends T> batch) {
    int rows = batch.size();
    SparseColumns<double[]> sideBySide = arithmetic.sparseColumns(allColumns.length, rows);
    double[][] parts = arithmetic.rows(mostMachinesInPanel, rows);
    double[][] byMachine = new double[machines][rows];
    support.compare(
        batch,
        (tile, panel) -> {
          for (int row = 0; row < rows; row++) {
            sideBySide.put(row, allColumns, tile[row]);
          }
          termsByPanel.get(panel).addBatch(sideBySide, parts, byMachine);
        });
    double[][] sums = new double[rows][machines];
    for (int m = 0; m < machines; m++) {
      for (int row = 0; row < rows; row++) {
        sums[row][m] = byMachine[m][row];
      }
    }
    return sums;
  }
}
