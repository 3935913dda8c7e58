package org.gramian.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.machine.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs every learner with every engine and wrapper. Spark's rounds have their tests in its module.
 */
class CompositionTest {
  private static final int ROWS = 60;
  private static final double C = 3;
  private static final double NU = 0.6;
  private static final double SLACK = 1e-4;
  private static final String FIRST = "gaussian(gamma=0.5)";
  private static final String SECOND = "laplacian(gamma=0.3)";
  private static final String NO_OBJECTIVE = "which minimises no objective";
  private static final String NO_CLASSES = "which tells no given classes apart";

  enum Way {
    EXACT,
    WEIGHTED,
    WARM_START,
    MKL,
    APPROXIMATE,
    STREAMED,
    PROBABILITY,
    SHARED_TUNING
  }

  /** The pairs that cannot work, with the reasons that users get. */
  private static final Map<String, String> EXCLUDED =
      Map.ofEntries(
          Map.entry("PERCEPTRON WEIGHTED", "which has no cost of errors to weight"),
          Map.entry("PERCEPTRON WARM_START", NO_OBJECTIVE),
          Map.entry("PERCEPTRON MKL", NO_OBJECTIVE),
          Map.entry("PERCEPTRON APPROXIMATE", NO_OBJECTIVE),
          Map.entry("PERCEPTRON STREAMED", NO_OBJECTIVE),
          Map.entry("SVR PROBABILITY", NO_CLASSES),
          Map.entry("NU_SVR PROBABILITY", NO_CLASSES),
          Map.entry("RIDGE PROBABILITY", NO_CLASSES),
          Map.entry("ONE_CLASS PROBABILITY", NO_CLASSES),
          Map.entry("GP PROBABILITY", NO_CLASSES),
          Map.entry("GP SHARED_TUNING", "means nothing to the learner gp"),
          Map.entry("GP MKL", "the weights of a plain sum"),
          Map.entry("GP WARM_START", "solves its system at once"));

  private final double[][] points = new double[ROWS][];
  private final double[] numbers = new double[ROWS];
  private final double[] weights = new double[ROWS];

  CompositionTest() {
    Random random = new Random(3);
    for (int row = 0; row < ROWS; row++) {
      points[row] = new double[] {random.nextGaussian(), random.nextGaussian()};
      numbers[row] = Math.sin(2 * points[row][0]) + points[row][1] + 0.4 * random.nextGaussian();
      weights[row] = 0.5 + random.nextDouble();
    }
  }

  static Stream<Arguments> pairs() {
    return Arrays.stream(Learner.values())
        .flatMap(learner -> Arrays.stream(Way.values()).map(way -> Arguments.of(learner, way)));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void eachPairFindsTheOptimumOrSaysWhyItCannot(Learner learner, Way way) {
    String reason = EXCLUDED.get(learner + " " + way);
    if (reason == null) {
      check(learner, way);
    } else {
      assertThatThrownBy(() -> check(learner, way))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(reason);
    }
  }

  @Test
  void theWrappersThatExcludeEachOtherSayWhy() {
    Trainer approximate = trainer(Learner.SVC).approximate(10);
    Dataset data = data(Learner.SVC, ROWS, false);
    assertThatThrownBy(() -> approximate.kernel("mkl(linear(), gaussian())").fit(data))
        .hasMessageContaining("its features would change with them");
  }

  private void check(Learner learner, Way way) {
    Trainer trainer = trainer(learner);
    Dataset data = data(learner, ROWS, way == Way.WEIGHTED);
    switch (way) {
      case EXACT -> checkOptimal(trainer.fit(data), false);
      case WEIGHTED ->
          checkOptimal(
              (learner == Learner.GP
                      ? trainer.noise(ROWS / C / Arrays.stream(weights).sum())
                      : trainer)
                  .fit(data),
              true);
      case WARM_START ->
          checkOptimal(trainer.warmStart(trainer.fit(data(learner, 45, false))).fit(data), false);
      case MKL -> checkWeights(trainer, data);
      case APPROXIMATE -> checkSameFunction(trainer, trainer.approximate(ROWS).fit(data), data);
      case STREAMED ->
          checkSameFunction(
              trainer,
              trainer.approximate(ROWS).resources(Resources.defaults().memory(0)).fit(data),
              data);
      case PROBABILITY -> {
        Model model = trainer.probability(0).fit(data);
        checkOptimal(model, false);
        assertThat(
                model.predict(data, Resources.defaults()).stream()
                    .mapToDouble(one -> one.probability("1"))
                    .average()
                    .orElseThrow())
            .isCloseTo(
                Arrays.stream(numbers).filter(y -> y > 0).count() / (double) ROWS, within(0.1));
      }
      case SHARED_TUNING -> checkTrials(trainer, learner, data);
    }
  }

  private static Trainer trainer(Learner learner) {
    Trainer trainer = Trainer.defaults().learner(learner).scale(Scaling.NONE).kernel(FIRST);
    return switch (learner) {
      case SVC, SVR, RIDGE, RIDGE_CLASSIFIER -> trainer.c(C).tolerance(1e-6);
      case NU_SVR -> trainer.c(C).nu(NU).tolerance(1e-6);
      case NU_SVC, ONE_CLASS -> trainer.nu(NU).tolerance(1e-6);
      case GP -> trainer.kernel("1 * " + FIRST).noise(1 / C);
      case PERCEPTRON -> trainer.epochs(5);
    };
  }

  private double target(Learner learner, int row) {
    return learner.classifies() ? Math.signum(numbers[row]) : numbers[row];
  }

  private Dataset data(Learner learner, int rows, boolean weighted) {
    DataSource source =
        DataSource.ofMaps(
                IntStream.range(0, rows)
                    .mapToObj(
                        row ->
                            new TreeMap<>(
                                Map.of(
                                    "a",
                                    points[row][0],
                                    "b",
                                    points[row][1],
                                    "w",
                                    weights[row],
                                    "y",
                                    target(learner, row))))
                    .toList())
            .target("y");
    return Dataset.of(weighted ? source.weight("w") : source.ignore("w"));
  }

  private Example example(int row) {
    return new Example(List.of(Vector.of(points[row])));
  }

  /** Returns each row's coefficient, for a positive class of 1. */
  private double[] coefficients(Model model) {
    Machine machine = model.parts().expansion().machines().get(0);
    double[] beta = new double[ROWS];
    for (int k = 0; k < machine.support().length; k++) {
      beta[
              Integer.parseInt(
                      model
                          .parts()
                          .provenance()
                          .supportNames()
                          .get(machine.support()[k])
                          .substring("row ".length()))
                  - 1] =
          machine.coefficients()[k];
    }
    return beta;
  }

  private double value(Model model, double[] beta, int at) {
    return IntStream.range(0, ROWS)
            .mapToDouble(
                row ->
                    beta[row] * model.parts().expansion().kernel().apply(example(row), example(at)))
            .sum()
        + model.parts().expansion().machines().get(0).bias();
  }

  /** Checks the conditions of optimality from their definitions, pair by pair. */
  private void checkOptimal(Model model, boolean weighted) {
    Learner learner = model.learner();
    double[] beta = coefficients(model);
    if (learner == Learner.PERCEPTRON) {
      assertThat(beta).containsExactly(perceptron());
      return;
    }
    // A learner without C takes the weights over their mean.
    double unit =
        learner == Learner.NU_SVC || learner == Learner.ONE_CLASS
            ? Arrays.stream(weights).average().orElseThrow()
            : 1;
    double[] own =
        IntStream.range(0, ROWS).mapToDouble(row -> weighted ? weights[row] / unit : 1).toArray();
    double total = Arrays.stream(own).sum();
    double size = Arrays.stream(beta).map(Math::abs).sum();
    double[] residuals =
        IntStream.range(0, ROWS)
            .mapToDouble(
                row ->
                    (learner == Learner.ONE_CLASS ? 0 : target(learner, row))
                        - value(model, beta, row))
            .toArray();
    if (Set.of(Learner.RIDGE, Learner.RIDGE_CLASSIFIER, Learner.GP).contains(learner)) {
      assertThat(beta)
          .containsExactly(
              IntStream.range(0, ROWS).mapToDouble(row -> C * own[row] * residuals[row]).toArray(),
              within(SLACK));
      return;
    }
    assertThat(Arrays.stream(beta).sum())
        .isCloseTo(learner == Learner.ONE_CLASS ? NU * total : 0, within(SLACK));
    double c =
        learner == Learner.NU_SVC ? size / (NU * total) : learner == Learner.ONE_CLASS ? 1 : C;
    double epsilon = learner == Learner.SVR ? 0.1 : 0;
    if (learner == Learner.NU_SVR) {
      assertThat(size).isCloseTo(C * NU * total, within(SLACK));
      epsilon =
          IntStream.range(0, ROWS)
              .filter(row -> beta[row] != 0)
              .mapToDouble(row -> Math.abs(residuals[row]))
              .min()
              .orElseThrow();
    }
    for (int row = 0; row < ROWS; row++) {
      boolean negative = learner != Learner.ONE_CLASS && target(learner, row) < 0;
      double upper = learner.classifies() && negative ? 0 : c * own[row];
      double lower = learner.classifies() && !negative ? 0 : -c * own[row];
      assertThat(beta[row]).isBetween(lower - SLACK, upper + SLACK);
      if (beta[row] < upper - SLACK) {
        assertThat(residuals[row]).isLessThan((beta[row] < 0 ? -epsilon : epsilon) + 10 * SLACK);
      }
      if (beta[row] > lower + SLACK) {
        assertThat(residuals[row]).isGreaterThan((beta[row] > 0 ? epsilon : -epsilon) - 10 * SLACK);
      }
    }
  }

  private double[] perceptron() {
    double[] alpha = new double[ROWS];
    for (int step = 0; step < 5 * ROWS; step++) {
      int at = step % ROWS;
      double value =
          IntStream.range(0, ROWS)
              .mapToDouble(
                  row ->
                      alpha[row]
                          * Math.exp(
                              -0.5 * Vector.of(points[row]).squaredDistance(Vector.of(points[at]))))
              .sum();
      alpha[at] += Math.signum(numbers[at]) * value <= 0 ? Math.signum(numbers[at]) : 0;
    }
    return alpha;
  }

  /** The machine is optimal for its weights, and no other weights give a higher objective. */
  private void checkWeights(Trainer trainer, Dataset data) {
    Model learned = trainer.kernel("mkl(" + FIRST + ", " + SECOND + ")").fit(data);
    checkOptimal(learned, false);
    double best =
        IntStream.range(1, 10)
            .mapToDouble(
                k ->
                    objective(
                        trainer
                            .kernel(
                                k / 10.0 + " * " + FIRST + " + " + (10 - k) / 10.0 + " * " + SECOND)
                            .fit(data)))
            .max()
            .orElseThrow();
    assertThat(objective(learned)).isGreaterThan(best - SLACK * Math.abs(best));
  }

  /** The ν classifier reports its objective after scaling to a margin of 1, which this undoes. */
  private double objective(Model model) {
    double sum =
        model.learner() == Learner.NU_SVC
            ? Arrays.stream(coefficients(model)).map(Math::abs).sum()
            : 1;
    return model.report().objective().orElseThrow() / (sum * sum);
  }

  /** With every row for a landmark, the approximation is the exact problem. */
  private void checkSameFunction(Trainer trainer, Model approximate, Dataset data) {
    Model exact = trainer.fit(data);
    assertThat(approximate.report().converged()).isTrue();
    assertThat(values(approximate)).containsExactly(values(exact), within(0.02));
  }

  private double[] values(Model model) {
    return IntStream.range(0, ROWS)
        .mapToDouble(row -> model.parts().expansion().values(example(row))[0])
        .toArray();
  }

  /** Trials that share their work score as fits from scratch do. */
  private void checkTrials(Trainer trainer, Learner learner, Dataset data) {
    Split split = Split.stratified(3, 1);
    String option =
        learner == Learner.PERCEPTRON
            ? "rate"
            : learner == Learner.NU_SVC || learner == Learner.ONE_CLASS ? "nu" : "C";
    String metric = learner.classifies() ? "auc" : "mse";
    Tuning tuning =
        trainer.tune(
            data,
            Search.over(split)
                .metric(metric)
                .set(option, "{0.4, 0.6}")
                .kernels("gaussian(gamma={0.5, 2})"));
    assertThat(tuning.trials()).hasSize(4);
    for (Trial trial : tuning.trials()) {
      Evaluation alone =
          trainer
              .kernel(trial.kernel())
              .set(option, trial.numbers().get(option).toString())
              .crossValidate(data, split)
              .overall();
      assertThat(trial.scores().metrics().get(metric).orElseThrow())
          .isCloseTo(alone.metrics().get(metric).orElseThrow(), within(0.003));
    }
  }
}
