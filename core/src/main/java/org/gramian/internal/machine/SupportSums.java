package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gramian.internal.arithmetic.Arithmetic;
import org.gramian.internal.arithmetic.Backend;
import org.gramian.internal.arithmetic.SparseColumns;
import org.gramian.internal.block.PackedExamples;
import org.gramian.internal.gram.Gram;

/** Sums over the support vectors, computing the kernel value of each once for all the machines. */
final class SupportSums<T> implements Scorer.Sums<T> {
  /** Laying a batch's rows side by side pays from this many rows. */
  private static final int LEAST_ROWS = 8;

  private final PackedExamples<T, ?> support;
  private final Arithmetic<double[]> arithmetic;
  private final int machines;
  private final int[] allColumns;
  private final List<List<GroupTerms>> termsByPanel = new ArrayList<>();
  private final int mostMachinesInGroup;

  private SupportSums(
      Gram<T> gram,
      Function<int[], PackedExamples<T, ?>> packing,
      List<Machine> machines,
      Backend backend) {
    int[] groups = SupportGroups.of(machines, gram.size());
    int[] order =
        IntStream.range(0, gram.size())
            .boxed()
            .sorted(Comparator.comparingInt(vector -> groups[vector]))
            .mapToInt(vector -> vector)
            .toArray();
    this.support = packing.apply(order);
    this.arithmetic = backend.doubles();
    this.machines = machines.size();
    int width = Math.min(gram.size(), gram.traits().panelWidth());
    this.allColumns = IntStream.range(0, width).toArray();
    List<Terms> terms = Terms.bySupportVector(machines, gram.size());
    for (int first = 0; first < order.length; first += width) {
      int[] panel = Arrays.copyOfRange(order, first, Math.min(order.length, first + width));
      termsByPanel.add(byGroup(panel, groups, terms));
    }
    this.mostMachinesInGroup =
        termsByPanel.stream().flatMap(List::stream).mapToInt(GroupTerms::machines).max().orElse(0);
  }

  static <T> Scorer.Sums<T> of(Gram<T> gram, List<Machine> machines, Backend backend) {
    return new SupportSums<>(
        gram, order -> PackedExamples.of(gram, order, backend), machines, backend);
  }

  /** Takes kernel values in float. Only the back end's float loops are warm, so sums are plain. */
  static <T> Scorer.Sums<T> rough(Gram<T> gram, List<Machine> machines, Backend backend) {
    return new SupportSums<>(
        gram, order -> PackedExamples.rough(gram, order, backend), machines, Backend.PLAIN);
  }

  private List<GroupTerms> byGroup(int[] panel, int[] groups, List<Terms> terms) {
    List<GroupTerms> byGroup = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= panel.length; to++) {
      if (to == panel.length || groups[panel[to]] != groups[panel[from]]) {
        List<Terms> own = Arrays.stream(panel, from, to).mapToObj(terms::get).toList();
        byGroup.add(new GroupTerms(own, from, arithmetic));
        from = to;
      }
    }
    return byGroup;
  }

  @Override
  public double[][] of(List<? extends T> batch) {
    return batch.size() >= LEAST_ROWS ? together(batch) : apart(batch);
  }

  private double[][] apart(List<? extends T> batch) {
    double[][] sums = new double[batch.size()][machines];
    double[][] parts = arithmetic.rows(1, mostMachinesInGroup);
    support.compare(
        batch,
        (tile, panel) -> {
          for (GroupTerms group : termsByPanel.get(panel)) {
            for (int row = 0; row < sums.length; row++) {
              group.addRow(tile[row], parts, sums[row]);
            }
          }
        });
    return sums;
  }

  private double[][] together(List<? extends T> batch) {
    int rows = batch.size();
    SparseColumns<double[]> sideBySide = arithmetic.sparseColumns(allColumns.length, rows);
    double[][] parts = arithmetic.rows(mostMachinesInGroup, rows);
    double[][] byMachine = new double[machines][rows];
    support.compare(
        batch,
        (tile, panel) -> {
          for (int row = 0; row < rows; row++) {
            sideBySide.put(row, allColumns, tile[row]);
          }
          for (GroupTerms group : termsByPanel.get(panel)) {
            group.addBatch(sideBySide, parts, byMachine);
          }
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
