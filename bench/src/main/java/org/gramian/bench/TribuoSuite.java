package org.gramian.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Output;
import org.tribuo.OutputFactory;
import org.tribuo.Prediction;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;
import org.tribuo.common.libsvm.SVMType;
import org.tribuo.datasource.LibSVMDataSource;
import org.tribuo.regression.RegressionFactory;
import org.tribuo.regression.Regressor;
import org.tribuo.regression.libsvm.LibSVMRegressionTrainer;
import org.tribuo.regression.libsvm.SVMRegressionType;

/** Times Tribuo on LIBSVM's classes and on Gramian's. As a program it takes a case and its data. */
public record TribuoSuite(Workspace workspace) {
  private static final int PREDICTED_ROWS = 2000;

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Tribuo",
            "Train: on LIBSVM",
            "on Gramian",
            "ratio",
            "Predict: on LIBSVM",
            "on Gramian",
            "ratio");
    for (Case problem : List.of(Case.named("reuters"), Case.named("cpusmall"))) {
      List<String> command =
          new ArrayList<>(
              workspace.jvm(
                  TribuoSuite.class, problem.name(), workspace.data(problem, "train").toString()));
      TimedProcess theirs = TimedProcess.succeed(command);
      // Classes that come first on the class path hide those of the same name.
      int classPath = command.indexOf("-cp") + 1;
      command.set(
          classPath,
          workspace.root().resolve("libsvm/target/classes")
              + File.pathSeparator
              + command.get(classPath));
      TimedProcess ours = TimedProcess.succeed(command);
      Timing.expect(
          Math.abs(ours.number("score") - theirs.number("score")) <= 0.002,
          "Tribuo scores differently on " + problem.name() + ".");
      table.add(
          problem.name(),
          theirs.number("train"),
          ours.number("train"),
          theirs.number("train") / ours.number("train"),
          theirs.number("predict"),
          ours.number("predict"),
          theirs.number("predict") / ours.number("predict"));
    }
    return table;
  }

  public static void main(String[] args) throws IOException {
    libsvm.svm.svm_set_print_string_function(text -> {});
    Case problem = Case.named(args[0]);
    if (problem.epsilon().isPresent()) {
      TribuoSuite.<Regressor>time(
          new LibSVMRegressionTrainer(
              parameters(problem, new SVMRegressionType(SVMRegressionType.SVMMode.EPSILON_SVR))),
          read(args[1], new RegressionFactory()),
          (truth, guess) -> Math.pow(truth.getValues()[0] - guess.getValues()[0], 2));
    } else {
      TribuoSuite.<Label>time(
          new LibSVMClassificationTrainer(
              parameters(problem, new SVMClassificationType(SVMClassificationType.SVMMode.C_SVC))),
          read(args[1], new LabelFactory()),
          (truth, guess) -> truth.equals(guess) ? 0 : 1);
    }
  }

  private static <T extends Output<T>> SVMParameters<T> parameters(Case problem, SVMType<T> type) {
    SVMParameters<T> parameters = new SVMParameters<>(type, KernelType.RBF);
    parameters.getParameters().C = problem.c();
    parameters.setGamma(problem.gamma());
    parameters.getParameters().eps = Case.TOLERANCE;
    parameters.getParameters().p = problem.epsilon().orElse(0);
    parameters.getParameters().cache_size = Case.CACHE_MEGABYTES;
    return parameters;
  }

  private static <T extends Output<T>> MutableDataset<T> read(String file, OutputFactory<T> factory)
      throws IOException {
    return new MutableDataset<>(new LibSVMDataSource<>(Path.of(file), factory));
  }

  private static <T extends Output<T>> void time(
      Trainer<T> trainer, MutableDataset<T> data, ToDoubleBiFunction<T, T> loss) {
    List<Model<T>> models = new ArrayList<>();
    Timing.printWarm(
        "train",
        () -> {
          Model<T> model = trainer.train(data);
          return () -> models.add(model);
        });
    List<Example<T>> rows = data.getData().subList(0, PREDICTED_ROWS);
    Timing.printWarm(
        "predict",
        () -> {
          List<Prediction<T>> answers = models.get(0).predict(rows);
          return () ->
              System.out.println(
                  "score: "
                      + answers.stream()
                          .mapToDouble(
                              one ->
                                  loss.applyAsDouble(one.getExample().getOutput(), one.getOutput()))
                          .average()
                          .orElseThrow());
        });
  }
}
