package org.gramian.internal.machine;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.gramian.model.FitReport;

/** A model's machines with their kernel and support vectors. It is safe for many threads. */
public final class Expansion<T> {
  public static final String TOO_LARGE =
      "the example's values are so large that its score is beyond what a double can hold. Correct them.";

  private final Kernel<T> kernel;
  private final List<T> support;
  private final List<Machine> machines;
  private final Origin origin;
  private final FitReport report;
  private final Lazy<Scorer<T>> scorer = new Lazy<>(this::prepare);

  /**
   * Makes a model.
   *
   * @param origin may be free only if each machine's coefficients sum to zero
   */
  public Expansion(
      Kernel<T> kernel, List<T> support, List<Machine> machines, Origin origin, FitReport report) {
    this.origin = origin;
    this.kernel = kernel;
    this.support = List.copyOf(support);
    this.machines = List.copyOf(machines);
    this.report = report;
  }

  /** Returns the same machines over another form of the support vectors. */
  public <S> Expansion<S> over(Kernel<S> sameKernel, List<S> sameSupport) {
    return new Expansion<>(sameKernel, sameSupport, machines, origin, report);
  }

  /** Returns the same machines, as those of a fit that the time limit ended. */
  public Expansion<T> outOfTime() {
    Report stopped =
        new Report(
            FitReport.Stop.TIME_LIMIT,
            report.gap(),
            report.rows(),
            report.objective(),
            report.bias(),
            report.kernelWeights(),
            report.mistakes());
    return new Expansion<>(kernel, support, machines, origin, stopped);
  }

  public Kernel<T> kernel() {
    return kernel;
  }

  public Origin origin() {
    return origin;
  }

  public List<T> support() {
    return support;
  }

  public List<Machine> machines() {
    return machines;
  }

  public FitReport report() {
    return report;
  }

  /** Returns each machine's f(x), which may have overflowed. */
  public double[] values(T example) {
    return scorer.get().values(example);
  }

  /** Returns what {@code answer} makes of each example's {@link #values} and its position. */
  public <P> List<P> map(
      List<? extends T> examples, Resources resources, BiFunction<double[], Integer, P> answer) {
    try (Workers workers = new Workers(resources.threads())) {
      return scorer.get().map(examples, workers, answer);
    }
  }

  public static boolean areFinite(double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  public static double[] finite(double[] values) {
    if (!areFinite(values)) {
      throw new InputException(TOO_LARGE);
    }
    return values;
  }

  private Scorer<T> prepare() {
    Gram<T> gram = Preparation.gram(kernel, support, origin);
    // The gap of a fit that was cut short, or of a perceptron, says nothing of its precision.
    Optional<Gram<T>> inFloat =
        origin == Origin.FREE && report.converged()
            ? FloatError.negligibleIn(gram, machines, report.gap())
            : Optional.empty();
    return inFloat
        .map(rough -> Scorer.inFloat(rough, machines, Backends.chosen()))
        .orElseGet(() -> new Scorer<>(gram, machines, Backends.chosen()));
  }
}
