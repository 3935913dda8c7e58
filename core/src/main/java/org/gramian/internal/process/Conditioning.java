package org.gramian.internal.process;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.TimeLimitException;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.Bands;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.OuterProducts;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Shuffle;
import org.gramian.kernel.Kernel;

/** Fits a Gaussian process whose parameters are settled. */
public record Conditioning<T>(
    Kernel<T> kernel, List<T> examples, Observations rows, double noise, Run run) {
  /** Shares of the mean diagonal, of which the first is added that makes the factor sound. */
  private static final double[] JITTERS = {0, 1e-10, 1e-8, 1e-6};

  /** A pivot below this share of the mean diagonal is mostly rounding. */
  private static final double LEAST_PIVOT = 1e-13;

  /**
   * A fitted process.
   *
   * @param whole whether the time sufficed for all the rows. Otherwise it is the process of a
   *     random part of them
   */
  public record Result(Machine machine, Belief belief, boolean whole) {}

  private record Factor(Cholesky cholesky, double jitter) {}

  static InputException invalid() {
    return new InputException(
        "a Gaussian process needs a valid kernel, and this one's matrix has negative eigenvalues beyond the noise. Choose another kernel: gramian check shows which part is at fault.");
  }

  /** If the time runs out, the rows that are done are then a fair sample. */
  private int[] shuffled() {
    return Shuffle.drawn(rows.size(), rows.size());
  }

  private List<T> at(int[] some) {
    return Fold.select(examples, some);
  }

  public Result exact() {
    int[] order = shuffled();
    double[] noises = Arrays.stream(rows.weights()).map(weight -> noise / weight).toArray();
    Factor factor =
        factorise(
            Bands.of(kernel, at(order), Origin.FIXED, new Tiles()), place -> noises[order[place]]);
    int[] done = Arrays.copyOf(order, factor.cholesky.size());
    double[] targets = rows.only(order).targets();
    double[] alpha = factor.cholesky.solve(targets);
    double[] byRow = new double[rows.size()];
    IntStream.range(0, done.length).forEach(place -> byRow[order[place]] = alpha[place]);
    int[] support = Arrays.stream(done).sorted().toArray();
    return new Result(
        new Machine(
            support, Arrays.stream(support).mapToDouble(row -> byRow[row]).toArray(), rows.mean()),
        new Belief(
            noise,
            factor.jitter,
            rows.only(done).logDensity(Dense.dot(alpha, targets), factor.cholesky.logDeterminant()),
            Arrays.stream(support).mapToDouble(row -> noises[row] + factor.jitter).toArray(),
            List.of()),
        done.length == rows.size());
  }

  private Factor factorise(Bands<T, ?> bands, IntToDoubleFunction noises) {
    double size = IntStream.range(0, bands.size()).mapToDouble(bands::self).average().orElseThrow();
    if (!Double.isFinite(size)) {
      throw new InputException(
          "the kernel's values are beyond what a double can hold. Scale the data.");
    }
    Tiles pool = new Tiles();
    for (double share : JITTERS) {
      double jitter = share * (size > 0 ? size : 1);
      Optional<Cholesky> factor =
          Cholesky.of(
              bands.size(),
              bands.plus(place -> noises.applyAsDouble(place) + jitter),
              pool,
              1,
              run);
      if (factor.filter(own -> own.size() == 0).isPresent()) {
        throw new TimeLimitException();
      }
      if (factor.filter(own -> own.leastPivot() > LEAST_PIVOT * size).isPresent()) {
        return new Factor(factor.get(), jitter);
      }
      factor.ifPresent(Cholesky::release);
    }
    throw invalid();
  }

  /**
   * Each row sees the process only through some landmarks, and the mean variance that they miss
   * counts as further noise.
   */
  public Result through(int[] landmarks) {
    int rank = landmarks.length;
    Bands<T, ?> bands = Bands.of(kernel, at(landmarks), Origin.FIXED, new Tiles());
    // Close landmarks are as good as dependent, and no noise holds them apart.
    double least =
        JITTERS[1] * IntStream.range(0, rank).mapToDouble(bands::self).average().orElseThrow();
    Factor factor = factorise(bands, place -> least);
    if (factor.cholesky.size() < rank) {
      throw new TimeLimitException();
    }
    Evidence evidence = new Evidence(rank, run.workers());
    // The landmarks are drawn from the front of that order, and the first rows here must be like
    // any.
    int[] drawn = shuffled();
    int[] order = IntStream.range(0, drawn.length).map(k -> drawn[drawn.length - 1 - k]).toArray();
    int batch = Posterior.STRIPS * Tiles.SIDE;
    int done = 0;
    // The last factorisation needs some of the time.
    while (done < order.length && (done == 0 || run.secondsLeft() >= run.secondsInAll() / 10)) {
      int[] some =
          Arrays.copyOfRange(
              order, done, Math.min(order.length, done + batch * run.workers().threads()));
      Whitened[] parts = new Whitened[(some.length + batch - 1) / batch];
      run.workers()
          .forEachRange(
              some.length,
              batch,
              (from, to) ->
                  parts[from / batch] =
                      Whitened.of(bands, factor.cholesky, at(Arrays.copyOfRange(some, from, to))));
      for (int part = 0; part < parts.length; part++) {
        evidence.add(
            parts[part],
            rows.only(
                Arrays.copyOfRange(some, part * batch, Math.min(some.length, (part + 1) * batch))),
            noise,
            least);
        parts[part].strips().forEach(bands::giveBack);
      }
      done += some.length;
    }
    List<double[]> precision = evidence.precision();
    Cholesky ofPrecision = Posterior.whole(rank, Belief.lower(precision), run);
    double[] weights = ofPrecision.solve(evidence.pull);
    return new Result(
        new Machine(landmarks, factor.cholesky.backward(weights), rows.mean()),
        new Belief(
            noise,
            factor.jitter,
            rows.only(Arrays.copyOf(order, done))
                .logDensity(
                    evidence.squares - Dense.dot(weights, evidence.pull),
                    evidence.logNoises + ofPrecision.logDeterminant()),
            DoubleStream.generate(() -> least + factor.jitter).limit(rank).toArray(),
            precision),
        done == order.length);
  }

  /** The sums over the rows of φφᵀ, φy and y², each over the row's noise. */
  private static final class Evidence {
    private final OuterProducts products;
    private final double[] pull;

    /**
     * The mean variance that the landmarks miss, in the first rows. Each row's own would make the
     * hard rows count least.
     */
    private double missed = Double.NaN;

    private double squares;
    private double logNoises;

    Evidence(int rank, Workers workers) {
      this.products = new OuterProducts(rank, Backends.chosen().doubles(), workers);
      this.pull = new double[rank];
    }

    void add(Whitened features, Observations some, double noise, double least) {
      if (Double.isNaN(missed)) {
        missed = Arrays.stream(features.unexplained()).average().orElseThrow();
      }
      List<double[]> scaled = new ArrayList<>();
      for (int row = 0; row < some.size(); row++) {
        double variance = Math.max(least, missed + noise / some.weights()[row]);
        double target = some.targets()[row] / Math.sqrt(variance);
        scaled.add(Dense.times(1 / Math.sqrt(variance), features.row(row, pull.length)));
        Dense.addMultiple(target, scaled.get(row), pull);
        squares += target * target;
        logNoises += StrictMath.log(variance);
      }
      products.add(scaled);
    }

    List<double[]> precision() {
      List<double[]> rows = List.of(products.sums());
      rows.forEach(row -> row[row.length - 1] += 1);
      return rows;
    }
  }
}
