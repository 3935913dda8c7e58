package org.gramian.data.internal.libsvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.machine.Report;

/**
 * What a LIBSVM model file holds. An array that the file lacks is empty.
 *
 * @param labels of a classifier, in the order in which their pairs run
 * @param counts the number of support vectors of each class, which are grouped in that order
 * @param coefficients for the pair i &lt; j, the vectors of i have theirs in row j - 1, and those
 *     of j in row i
 * @param rho the negated bias of each machine
 */
public record LibsvmModel(
    SvmType type,
    LibsvmKernel kernel,
    int[] labels,
    int[] counts,
    List<Vector> support,
    double[][] coefficients,
    double[] rho,
    Probabilities probabilities) {
  /**
   * What LIBSVM calls probA, probB and prob_density_marks.
   *
   * @param a each pair's negated slope, or for regression the scale of a Laplace distribution of
   *     errors
   * @param b each pair's negated offset
   * @param marks values of a one-class machine between which its probability rises by a tenth
   */
  public record Probabilities(double[] a, double[] b, double[] marks) {
    public static final Probabilities NONE =
        new Probabilities(new double[0], new double[0], new double[0]);

    public static Probabilities of(List<PlattCurve> sigmoids) {
      return new Probabilities(
          sigmoids.stream().mapToDouble(sigmoid -> 0 - sigmoid.slope()).toArray(),
          sigmoids.stream().mapToDouble(sigmoid -> 0 - sigmoid.offset()).toArray(),
          new double[0]);
    }
  }

  /**
   * LIBSVM couples the probabilities of pairs only this closely, and its files are to give its
   * answers.
   */
  private static final double COUPLING_PRECISION = 0.005;

  public LibsvmModel with(Probabilities others) {
    return new LibsvmModel(type, kernel, labels, counts, support, coefficients, rho, others);
  }

  /** Returns the same classifier of two classes, with the other one first. */
  public LibsvmModel swapped() {
    List<Vector> backwards = new ArrayList<>(support);
    Collections.reverse(backwards);
    double[] beta = coefficients[0];
    return new LibsvmModel(
        type,
        kernel,
        new int[] {labels[1], labels[0]},
        new int[] {counts[1], counts[0]},
        backwards,
        new double[][] {
          IntStream.range(0, beta.length).mapToDouble(k -> -beta[beta.length - 1 - k]).toArray()
        },
        Dense.times(-1, rho),
        new Probabilities(probabilities.a, Dense.times(-1, probabilities.b), probabilities.marks));
  }

  /** Returns what LIBSVM calls nr_class. */
  public int classes() {
    return type.hasLabels() ? labels.length : 2;
  }

  public boolean hasProbabilities() {
    return type == SvmType.ONE_CLASS ? probabilities.marks.length > 0 : probabilities.a.length > 0;
  }

  public Optional<Calibration> calibration() {
    return Optional.of(
            IntStream.range(0, probabilities.b.length)
                .mapToObj(m -> new PlattCurve(-probabilities.a[m], -probabilities.b[m]))
                .toList())
        .filter(sigmoids -> !sigmoids.isEmpty())
        .map(sigmoids -> new Calibration(sigmoids, COUPLING_PRECISION));
  }

  /** Returns the machines over the support vectors, which score in double. */
  public Expansion<Vector> expansion() {
    return expansion(Report.exact(0));
  }

  Expansion<Vector> expansion(Report report) {
    List<Machine> machines = machines();
    boolean balanced =
        machines.stream()
            .map(Machine::coefficients)
            .allMatch(
                beta ->
                    Math.abs(Arrays.stream(beta).sum())
                        <= 1e-13 * Arrays.stream(beta).map(Math::abs).sum());
    return new Expansion<>(
        kernel.toKernel(), support, machines, balanced ? Origin.FREE : Origin.FIXED, report);
  }

  private List<Machine> machines() {
    if (!type.hasLabels()) {
      return List.of(
          new Machine(IntStream.range(0, support.size()).toArray(), coefficients[0], -rho[0]));
    }
    int[] starts = new int[labels.length + 1];
    for (int c = 0; c < labels.length; c++) {
      starts[c + 1] = starts[c] + counts[c];
    }
    List<Machine> machines = new ArrayList<>();
    for (int i = 0; i < labels.length; i++) {
      for (int j = i + 1; j < labels.length; j++) {
        double[] ofFirst = coefficients[j - 1];
        double[] ofSecond = coefficients[i];
        int secondStart = starts[j];
        IntToDoubleFunction coefficient = k -> k < secondStart ? ofFirst[k] : ofSecond[k];
        int[] own =
            IntStream.concat(
                    IntStream.range(starts[i], starts[i + 1]),
                    IntStream.range(starts[j], starts[j + 1]))
                .filter(k -> coefficient.applyAsDouble(k) != 0)
                .toArray();
        machines.add(
            new Machine(
                own, Arrays.stream(own).mapToDouble(coefficient).toArray(), -rho[machines.size()]));
      }
    }
    return machines;
  }
}
