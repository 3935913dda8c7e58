package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.language.MetricType;
import org.gramian.data.internal.language.Node;
import org.gramian.data.internal.language.OpenKernel;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.covariance.Slot;
import org.gramian.internal.learner.ProcessLearner;
import org.gramian.internal.linear.Cholesky;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.metric.Projection;
import org.gramian.internal.metric.VectorMetric;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.process.Knob;
import org.gramian.internal.process.Likelihood;
import org.gramian.internal.process.Observations;
import org.gramian.internal.process.PeakSearch;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.Lesson;

/** Settles what a Gaussian process leaves open by the marginal likelihood of its training rows. */
record ProcessLearning(Options options, KernelPlan written, Lesson lesson) {
  /** Of the time that is left. The last fit needs the rest. */
  private static final double TIME_SHARE = 0.7;

  /** A share of the variance that only the bound of the search holds the noise above. */
  private static final double NO_NOISE = 1e-6;

  private static final int MOST_TOLD = 10;

  /** The rest of the fit takes a parameter as it is printed. */
  private static final int DIGITS = 7;

  /** The bytes that an approximate fit holds, for each pair of landmarks. */
  private static final int PAIR_BYTES = 16;

  /** A fit that needs no more is always allowed, whatever the budget. */
  private static final long LEAST_BUDGET = 64 << 20;

  /**
   * What was settled.
   *
   * @param finished whether the time sufficed
   */
  record Learned(Options options, FittedKernel kernel, boolean finished) {}

  Learned of(Features.Encoded encoded) {
    Observations rows = Observations.of(lesson.numbers(), lesson.weights());
    try (Run run = new Run(Stage.of(Deadline.rest(options.resources()), 0, TIME_SHARE))) {
      long budget = Math.max(LEAST_BUDGET, run.cacheBudget());
      checkRoom(rows.size(), budget);
      OpenKernel kernel =
          new OpenKernel(
              written, encoded.kernel().plan(), encoded.preprocessing(), encoded.examples(), rows);
      Slot noise =
          options
              .given(ProcessLearner.NOISE)
              .map(Slot::fixed)
              .orElseGet(() -> kernel.open(Knob.noise(rows.variance())));
      if (kernel.knobs().isEmpty()) {
        return new Learned(options, encoded.kernel(), true);
      }
      // The search holds a matrix in all, and half as much again for a costly kernel.
      int most = (int) Math.min(PeakSearch.MOST_ROWS, Math.sqrt(budget / (1.5 * Double.BYTES)));
      if (most < rows.size()) {
        run.listener()
            .note(
                "The parameters are learned from a sample of "
                    + Numbers.grouped(most)
                    + " rows, and the process from all.");
      }
      if (rows.size() > Tiles.SIDE) {
        Backends.expectFactorisations();
      }
      Tiles pool = new Tiles();
      PeakSearch.Peak peak =
          new PeakSearch(
                  kernel.knobs(),
                  kernel.terms(),
                  some ->
                      new Likelihood(kernel.over(some, pool), noise, rows.only(some), pool, run),
                  run)
              .find(rows.size(), most, options.get(Option.TOLERANCE));
      double[] parameters =
          Arrays.stream(peak.parameters())
              .map(value -> Double.parseDouble(Numbers.rounded(value, DIGITS)))
              .toArray();
      if (!peak.finished()) {
        run.listener()
            .note(
                Message.of(
                    "Warning: the time ran out before the parameters were learned, so the process has the best ones so far (",
                    Remedies.TIME_LIMIT,
                    ")."));
      } else if (noise.isOpen()
          && noise.in(parameters) < NO_NOISE * rows.variance()
          && hasCopies(encoded.examples())) {
        run.listener()
            .note(
                Message.of(
                    "Warning: rows that are repeated with equal targets make it seem that there is no noise, so the sd may be far too small. If they are no separate measurements, remove the copies, or pass ",
                    ProcessLearner.NOISE.setting(),
                    "."));
      }
      return new Learned(
          options.with(ProcessLearner.NOISE, noise.in(parameters)),
          kernel.at(parameters),
          peak.finished());
    }
  }

  private static boolean hasCopies(List<Example> examples) {
    return new HashSet<>(examples).size() < examples.size();
  }

  /**
   * Names the features of each metric by their scales, which a summary leaves out of the kernel.
   */
  static void tellScales(ModelParts model, Listener listener) {
    Preprocessing all = model.preprocessing();
    for (Node leaf : model.fitted().plan().leavesOf(MetricType.NAME)) {
      VectorMetric metric = MetricType.read(leaf.arguments());
      if (metric.steps().isEmpty() && metric.projection() instanceof Projection.Diagonal diagonal) {
        Vector scales = diagonal.scales();
        Field field = all.fields().get(all.positionOf(leaf.field()));
        listener.note(
            IntStream.range(0, scales.entries())
                .boxed()
                .sorted(Comparator.comparingDouble(entry -> -scales.value(entry)))
                .limit(MOST_TOLD)
                .map(
                    entry ->
                        Text.quoted(field.featureName(scales.index(entry)))
                            + " "
                            + Numbers.rounded(scales.value(entry), 3))
                .collect(
                    Collectors.joining(
                        ", ",
                        scales.entries() > MOST_TOLD
                            ? "The largest scales are "
                            : "The scales are ",
                        ".")));
      }
    }
  }

  private void checkRoom(int rows, long budget) {
    Optional<Integer> rank = options.given(Option.APPROXIMATE).map(most -> Math.min(most, rows));
    long needed = rank.map(own -> (long) PAIR_BYTES * own * own).orElse(Cholesky.bytes(rows));
    if (needed > budget) {
      throw new InputException(
          Message.of(
              rank.map(own -> "a rank of " + Numbers.grouped(own))
                      .orElse("an exact gp of " + Numbers.grouped(rows) + " rows")
                  + " needs "
                  + Numbers.grouped(1 + (needed >> 20))
                  + " MB. Raise ",
              Remedies.MEMORY,
              " and the heap, or pass ",
              Remedies.rank(1000),
              "."));
    }
  }
}
