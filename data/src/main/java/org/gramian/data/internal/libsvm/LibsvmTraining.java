package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.evaluate.Folds;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fit.FoldLoop;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Report;
import org.gramian.internal.option.ClassWeights;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.train.Classes;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Solved;
import org.gramian.model.FitReport;

/**
 * Trains as svm-train does, and says what it would.
 *
 * @param out hears the text of stdout, with its line ends
 * @param warnings hears each line for stderr
 */
public record LibsvmTraining(
    LibsvmSettings settings, Consumer<String> out, Consumer<String> warnings) {
  private static final int INNER_FOLDS = 5;

  /**
   * A model that was just trained.
   *
   * @param rows the position of each support vector in the data, from 0
   * @param steps those of each machine
   */
  public record Trained(LibsvmModel model, int[] rows, long[] steps, FitReport report) {
    Trained with(LibsvmModel.Probabilities probabilities) {
      return new Trained(model.with(probabilities), rows, steps, report);
    }
  }

  public Trained train(LibsvmData data) {
    return train(data, LibsvmData::labels);
  }

  /** Takes what puts a classifier's labels in order. */
  public Trained train(LibsvmData data, Function<LibsvmData, int[]> order) {
    data.check(settings.kernel());
    return settings.type().hasLabels() ? classifier(data, order.apply(data)) : oneMachine(data);
  }

  private Fitted<Vector> fit(LibsvmData data, Lesson lesson) {
    return new Fit<>(
            settings.options().with(Option.RESOURCES, resources()),
            KernelChoice.of(settings.kernel().toKernel()),
            data.rows(),
            lesson)
        .run();
  }

  private Resources resources() {
    return Resources.defaults()
        .memory((long) (settings.cacheMegabytes() * (1 << 20)))
        .listener(
            new Listener() {
              @Override
              public void note(String message) {
                warnings.accept(message);
              }
            });
  }

  private Trained classifier(LibsvmData data, int[] labels) {
    List<Integer> order = Arrays.stream(labels).boxed().toList();
    if (Arrays.stream(data.targets()).anyMatch(target -> target != Math.rint(target))) {
      warnings.accept("WARNING: class labels are cut to whole numbers. For regression, pass -s 3.");
    }
    if (labels.length == 1) {
      out.accept(
          "WARNING: training data in only one class. See README for details.\nTotal nSV = 0\n");
      return trained(List.of(), labels, data);
    }
    Map<Integer, Integer> positions = new HashMap<>();
    order.forEach(label -> positions.put(label, positions.size()));
    Options options = Options.NONE.with(Option.CLASS_WEIGHT, ClassWeights.of(classWeights(order)));
    Classes<Integer> classes =
        Classes.of(
            Arrays.stream(data.targets())
                .mapToObj(target -> Objects.requireNonNull(positions.get((int) target)))
                .toList(),
            data.weights(),
            labels.length == 2 ? options.with(Option.POSITIVE, 0) : options);
    Fitted<Vector> fitted = fit(data, Lesson.of(classes));
    List<Solved> solved = fitted.solved();
    List<ClassScheme.Contest> pairs = classes.scheme().contests();
    for (int m = 0; m < solved.size(); m++) {
      ClassScheme.Contest pair = pairs.get(m);
      describe(
          solved.get(m),
          classes.size(pair),
          weight(labels[pair.positive()]),
          weight(labels[pair.negative()]));
    }
    Trained trained =
        trained(solved, labels, data)
            .with(
                fitted
                    .scheme()
                    .flatMap(ClassScheme::calibration)
                    .map(found -> LibsvmModel.Probabilities.of(found.sigmoids()))
                    .orElse(LibsvmModel.Probabilities.NONE));
    out.accept("Total nSV = " + trained.rows.length + "\n");
    return trained;
  }

  private double weight(int label) {
    return settings.type() == SvmType.C_SVC ? settings.classWeights().getOrDefault(label, 1.0) : 1;
  }

  /** Returns the weights by the positions of the labels. */
  private Map<Integer, Double> classWeights(List<Integer> labels) {
    for (int label : settings.classWeights().keySet()) {
      if (!labels.contains(label)) {
        warnings.accept("WARNING: class label " + label + " specified in weight is not found");
      }
    }
    return IntStream.range(0, labels.size())
        .boxed()
        .collect(Collectors.toMap(c -> c, c -> weight(labels.get(c))));
  }

  private Trained oneMachine(LibsvmData data) {

    List<Solved> solved = fit(data, Lesson.of(data.targets(), data.weights())).solved();
    describe(solved.get(0), data.rows().size(), 1, 1);
    Trained trained = trained(solved, new int[0], data);
    if (!settings.probability()) {
      return trained;
    }
    return trained.with(
        settings.type() == SvmType.ONE_CLASS ? marks(trained.model, data) : laplaceScale(data));
  }

  private Trained trained(List<Solved> solved, int[] labels, LibsvmData data) {
    SupportLayout layout =
        new SupportLayout(
            solved.stream().map(Solved::machine).toList(), labels, data.rows().size());
    return new Trained(
        layout.model(settings.type(), settings.kernel(), data.rows()::get),
        layout.rows(),
        solved.stream().mapToLong(Solved::steps).toArray(),
        solved.isEmpty()
            ? Report.exact(data.rows().size())
            : Solved.report(solved, data.rows().size()));
  }

  private void describe(Solved solved, int rows, double positiveWeight, double negativeWeight) {
    if (solved.stop() == FitReport.Stop.STEP_LIMIT) {
      warnings.accept("WARNING: reaching max number of iterations");
    } else if (solved.stop() != FitReport.Stop.CONVERGED) {
      warnings.accept(
          "WARNING: rounding errors exceed the tolerance. Scale the data, or raise -e.");
    }
    double[] beta = solved.machine().coefficients();
    double c =
        settings.type() == SvmType.NU_SVC
            ? solved.impliedSetting()
            : settings.options().get(Option.C);
    String nu =
        "nu = "
            + CNumbers.fixed(Arrays.stream(beta).map(Math::abs).sum() / (c * positiveWeight * rows))
            + "\n";
    String found =
        switch (settings.type()) {
          case C_SVC, EPSILON_SVR -> positiveWeight == negativeWeight ? nu : "";
          case NU_SVC -> "C = " + CNumbers.fixed(solved.impliedSetting()) + "\n";
          case NU_SVR -> "epsilon = " + CNumbers.fixed(solved.impliedSetting()) + "\n";
          case ONE_CLASS -> "";
        };
    long bounded =
        Arrays.stream(beta)
            .filter(value -> value >= c * positiveWeight || -value >= c * negativeWeight)
            .count();
    out.accept(
        "*\noptimization finished, #iter = "
            + solved.steps()
            + "\n"
            + found
            + "obj = "
            + CNumbers.fixed(solved.objective())
            + ", rho = "
            + CNumbers.fixed(0 - solved.machine().bias())
            + "\nnSV = "
            + beta.length
            + ", nBSV = "
            + bounded
            + "\n");
  }

  private LibsvmModel.Probabilities marks(LibsvmModel model, LibsvmData data) {
    double[] marks =
        DensityMarks.of(
            new LibsvmPredictor(model)
                .map(data.rows(), values -> values[0]).stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray());
    if (marks.length == 0) {
      warnings.accept(
          "WARNING: number of positive or negative decision values <5; too few to do a probability estimation.");
    }
    return new LibsvmModel.Probabilities(new double[0], new double[0], marks);
  }

  /**
   * Returns the mean size of the held-out errors, without those beyond five standard deviations.
   */
  private LibsvmModel.Probabilities laplaceScale(LibsvmData data) {
    if (data.rows().size() < 2) {
      throw new InputException(
          "the errors of a regression cannot be estimated from one row. Leave out -b 1.");
    }
    double[] errors =
        new LibsvmTraining(settings.withoutProbability(), text -> {}, warnings)
            .crossValidate(data, Math.min(INNER_FOLDS, data.rows().size()));
    Arrays.setAll(errors, row -> Math.abs(errors[row] - data.targets()[row]));
    double limit = 5 * Math.sqrt(2) * Arrays.stream(errors).average().orElseThrow();
    double scale = Arrays.stream(errors).filter(error -> error <= limit).average().orElseThrow();
    out.accept(laplaceNote(" " + CNumbers.brief(scale)));
    return new LibsvmModel.Probabilities(new double[] {scale}, new double[0], new double[0]);
  }

  public static String laplaceNote(String scale) {
    return "Prob. model for test data: target value = predicted value + z,\n"
        + "z: Laplace distribution e^(-|z|/sigma)/(2sigma),sigma="
        + scale
        + "\n";
  }

  /** Returns each row's prediction by a model that was trained without its fold. */
  public double[] crossValidate(LibsvmData data, int wanted) {
    data.check(settings.kernel());
    int size = data.rows().size();
    if (wanted > size) {
      warnings.accept(
          "WARNING: # folds ("
              + wanted
              + ") > # data ("
              + size
              + "). Will use # folds = # data instead (i.e., leave-one-out cross validation)");
    }
    Folds folds =
        Folds.stratified(
            Arrays.stream(data.targets())
                .mapToObj(target -> settings.type().hasLabels() ? (int) target : 0)
                .toList(),
            Math.min(wanted, size),
            settings.seed());
    // Only a classifier's predictions depend on its probabilities.
    LibsvmTraining inner =
        settings.type().hasLabels()
            ? this
            : new LibsvmTraining(settings.withoutProbability(), out, warnings);
    List<Integer> all = IntStream.range(0, size).boxed().toList();
    double[] predictions = new double[size];
    List<List<LibsvmPredictor.Answer>> answers =
        FoldLoop.run(
            folds.count(),
            Resources.defaults(),
            Optional.empty(),
            (fold, share) -> {
              LibsvmPredictor predictor =
                  new LibsvmPredictor(inner.train(data.select(folds.training(fold, all))).model);
              return predictor.map(
                  data.select(folds.heldOut(fold, all)).rows(), predictor::withProbabilities);
            });
    for (int fold = 0; fold < folds.count(); fold++) {
      Iterator<LibsvmPredictor.Answer> own = answers.get(fold).iterator();
      folds.heldOut(fold, all).forEach(row -> predictions[row] = own.next().prediction());
    }
    return predictions;
  }
}
