package org.gramian.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.TimeLimitException;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;
import org.gramian.kernel.TreeKernels;
import org.gramian.model.Classifier;
import org.gramian.model.FitReport;
import org.gramian.model.KernelMachine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a fit keeps when its work is cut off within a round. */
@Timeout(120)
class CutOffTest {
  private static final Resources AMPLE =
      Resources.defaults().threads(1).memory(0).timeLimit(Duration.ofDays(1));
  private static final Random RANDOM = new Random(1);
  private static final List<Vector> ROWS =
      Stream.generate(() -> Vector.of(RANDOM.nextGaussian(), RANDOM.nextGaussian()))
          .limit(400)
          .toList();
  private static final double[] TARGETS =
      ROWS.stream().mapToDouble(x -> x.value(0) * x.value(1) + RANDOM.nextGaussian() / 4).toArray();
  private static final List<Boolean> LABELS =
      Stream.iterate(0, k -> k + 1).limit(ROWS.size()).map(k -> TARGETS[k] > 0).toList();

  private final AtomicLong calls = new AtomicLong();

  /**
   * Returns a kernel for which the time is up after a number of values, whatever the clock says.
   */
  private Kernel<Vector> cutAfter(long values) {
    calls.set(0);
    return (x, y) -> {
      if (calls.incrementAndGet() > values) {
        throw new TimeLimitException();
      }
      return Math.exp(-x.squaredDistance(y));
    };
  }

  static Stream<BiFunction<Kernel<Vector>, Resources, KernelMachine<Vector>>> learners() {
    return Stream.of(
        (kernel, limits) -> Svc.with(kernel).c(10).resources(limits).fit(ROWS, LABELS),
        (kernel, limits) -> Svc.with(kernel).nu(0.6).resources(limits).fit(ROWS, LABELS),
        (kernel, limits) -> Svr.with(kernel).resources(limits).fit(ROWS, TARGETS),
        (kernel, limits) -> Ridge.with(kernel).resources(limits).fit(ROWS, TARGETS),
        (kernel, limits) -> Perceptron.with(kernel).epochs(3).resources(limits).fit(ROWS, LABELS),
        (kernel, limits) -> Svc.with(kernel).approximate(20).resources(limits).fit(ROWS, LABELS),
        (kernel, limits) -> Svc.with(kernel).probability(0).resources(limits).fit(ROWS, LABELS),
        (kernel, limits) ->
            Svc.with(Mkl.of(List.of(kernel, Kernels.gaussian(5))))
                .resources(limits)
                .fit(ROWS, LABELS));
  }

  @ParameterizedTest
  @MethodSource("learners")
  void aFitThatIsCutOffLateKeepsItsModel(
      BiFunction<Kernel<Vector>, Resources, KernelMachine<Vector>> learner) {
    assertThat(learner.apply(cutAfter(Long.MAX_VALUE), AMPLE).supportVectors()).isNotEmpty();
    KernelMachine<Vector> model = learner.apply(cutAfter(calls.get() * 9 / 10), AMPLE);
    assertThat(model.report().stop()).isEqualTo(FitReport.Stop.TIME_LIMIT);
    assertThat(model.supportVectors()).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("learners")
  void aFitThatIsCutOffInItsPreparationThrows(
      BiFunction<Kernel<Vector>, Resources, KernelMachine<Vector>> learner) {
    assertThatThrownBy(() -> learner.apply(cutAfter(5), AMPLE))
        .isInstanceOf(TimeLimitException.class);
  }

  @Test
  void aRoundThatIsCutOffLeavesNoTrace() {
    Classifier<Vector, Boolean> whole =
        Svc.with(cutAfter(Long.MAX_VALUE)).c(10).resources(AMPLE).fit(ROWS, LABELS);
    double optimum = whole.report().objective().orElseThrow();
    long all = calls.get();
    double last = 0;
    for (int tenths = 1; tenths < 10; tenths++) {
      FitReport report =
          Svc.with(cutAfter(all * tenths / 10)).c(10).resources(AMPLE).fit(ROWS, LABELS).report();
      assertThat(report.objective().orElseThrow()).isLessThanOrEqualTo(last + 1);
      last = report.objective().orElseThrow();
    }
    assertThat(last).isCloseTo(optimum, within(-0.05 * optimum));
  }

  @Test
  void oneHugeValueIsStopped() {
    Tree deep = Tree.parse("(A ".repeat(99_000) + "x" + ")".repeat(99_000));
    Svc<Tree> learner =
        Svc.with(TreeKernels.partialTree(0.4, 0.4))
            .resources(Resources.defaults().timeLimit(Duration.ofMillis(1)));
    assertThatThrownBy(() -> learner.fit(List.of(deep, Tree.of("x")), List.of(0, 1)))
        .isInstanceOf(TimeLimitException.class);
    assertThat(Deadline.isSet()).isFalse();
    assertThat(Thread.currentThread().isInterrupted()).isFalse();
  }

  @Test
  void workersShareTheDeadlineOfTheirCaller() {
    try (Workers workers = new Workers(3)) {
      assertThat(
              Deadline.attemptWithin(
                  0.05,
                  () -> {
                    workers.forEach(3, turn -> waitForTheEnd());
                    return true;
                  }))
          .isEmpty();
      workers.forEach(30, turn -> Interrupts.check());
    }
  }

  private static void waitForTheEnd() {
    while (true) {
      Interrupts.check();
      LockSupport.parkNanos(1_000_000);
    }
  }
}
