package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Machine;
import org.gramian.model.Multiclass;

/** Arranges machines over a list of examples as a LIBSVM model has them. */
final class SupportLayout {
  private static final int UNUSED = -1;

  private final List<Machine> machines;
  private final int[] labels;
  private final List<ClassScheme.Contest> pairs;
  private final int[] classOf;
  private final int[] rows;

  /**
   * Finds each support vector's class from the signs of its coefficients.
   *
   * @param machines one for each pair of the labels, positive for the earlier; or one, without
   *     labels
   */
  public SupportLayout(List<Machine> machines, int[] labels, int examples) {
    this.machines = machines;
    this.labels = labels;
    this.pairs =
        labels.length == 0
            ? List.of(new ClassScheme.Contest(0, 0))
            : new ClassScheme(labels.length, Multiclass.ONE_AGAINST_ONE, 0).contests();
    this.classOf = new int[examples];
    Arrays.fill(classOf, UNUSED);
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      for (int k = 0; k < machine.support().length; k++) {
        classOf[machine.support()[k]] =
            machine.coefficients()[k] > 0 ? pairs.get(m).positive() : pairs.get(m).negative();
      }
    }
    this.rows =
        IntStream.range(0, examples)
            .filter(row -> classOf[row] != UNUSED)
            .boxed()
            .sorted(Comparator.comparingInt(row -> classOf[row]))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  /** Returns the position of each support vector among the examples. */
  public int[] rows() {
    return rows;
  }

  public LibsvmModel model(SvmType type, LibsvmKernel kernel, IntFunction<Vector> examples) {
    int[] placeOf = new int[classOf.length];
    int[] counts = new int[Math.max(1, labels.length)];
    for (int place = 0; place < rows.length; place++) {
      placeOf[rows[place]] = place;
      counts[classOf[rows[place]]]++;
    }
    double[][] coefficients = new double[labels.length == 0 ? 1 : labels.length - 1][rows.length];
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      ClassScheme.Contest pair = pairs.get(m);
      for (int k = 0; k < machine.support().length; k++) {
        int row = machine.support()[k];
        int line = classOf[row] == pair.negative() ? pair.positive() : pair.negative() - 1;
        coefficients[line][placeOf[row]] = machine.coefficients()[k];
      }
    }
    return new LibsvmModel(
        type,
        kernel,
        labels,
        Arrays.copyOf(counts, labels.length),
        Arrays.stream(rows).mapToObj(examples).toList(),
        coefficients,
        machines.stream().mapToDouble(machine -> 0 - machine.bias()).toArray(),
        LibsvmModel.Probabilities.NONE);
  }
}
