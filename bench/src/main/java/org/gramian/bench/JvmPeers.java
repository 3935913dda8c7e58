package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.gramian.pipeline.Model;

/**
 * Times one fit of LIBSVM's Java build or of Smile. Arguments: the tool, the case, its training and
 * test files, and Gramian's model, whose score on some test rows the peer's is compared with.
 */
public final class JvmPeers {
  /** A run that takes longer is shown as a lower bound. */
  private static final double LIMIT =
      Double.parseDouble(System.getenv().getOrDefault("PEER_LIMIT", "900"));

  private static final int TEST_ROWS = 2000;

  private JvmPeers() {}

  static Figures measure(Workspace workspace, Case problem, Tool tool)
      throws IOException, InterruptedException {
    TimedProcess run =
        TimedProcess.succeed(
            workspace.jvm(
                JvmPeers.class,
                tool.name(),
                problem.name(),
                workspace.data(problem, "train").toString(),
                workspace.data(problem, "test").toString(),
                workspace.model(problem).toString()));
    Figures figures = new Figures().put(Figures.FIT, run.number("fit"));
    for (String mark : List.of(Figures.CUT_OFF, Figures.DISAGREES)) {
      if (run.output().contains(mark)) {
        figures.put(mark, 1);
      }
    }
    return run.seconds() > Figures.MOST_SECONDS_TO_REPEAT
        ? figures.put(Figures.TIMED_ONCE, 1)
        : figures;
  }

  public static void main(String[] args) throws IOException {
    Case problem = Case.named(args[1]);
    Examples training = Examples.read(Path.of(args[2]), Integer.MAX_VALUE);
    Examples test = Examples.read(Path.of(args[3]), TEST_ROWS);
    Supplier<IntToDoubleFunction> fit =
        Tool.valueOf(args[0]) == Tool.SMILE
            ? smile(problem, training, test)
            : libsvm(problem, training, test);
    long start = System.nanoTime();
    IntToDoubleFunction predictions =
        CompletableFuture.supplyAsync(fit)
            .completeOnTimeout(null, (long) LIMIT, TimeUnit.SECONDS)
            .join();
    System.out.println("fit: " + (System.nanoTime() - start) / 1e9);
    if (predictions == null) {
      System.out.println(Figures.CUT_OFF);
    } else if (!agrees(predictions, Model.load(Path.of(args[4])), test)) {
      System.out.println(Figures.DISAGREES);
    }
    System.exit(0);
  }

  private static boolean agrees(IntToDoubleFunction theirs, Model model, Examples test) {
    boolean regression = model.classes().isEmpty();
    double ours =
        test.score(
            row -> Double.parseDouble(model.predict(test.vectors().get(row)).toString()),
            regression);
    return Math.abs(test.score(theirs, regression) - ours)
        <= (regression ? 0.005 * ours : 0.002 + 1e-12);
  }

  private static Supplier<IntToDoubleFunction> libsvm(
      Case problem, Examples training, Examples test) {
    libsvm.svm_problem rows = new libsvm.svm_problem();
    rows.x = training.nodes();
    rows.y = training.targets();
    rows.l = rows.y.length;
    libsvm.svm_parameter settings = new libsvm.svm_parameter();
    settings.svm_type =
        problem.epsilon().isPresent()
            ? libsvm.svm_parameter.EPSILON_SVR
            : libsvm.svm_parameter.C_SVC;
    settings.kernel_type = libsvm.svm_parameter.RBF;
    settings.C = problem.c();
    settings.gamma = problem.gamma();
    settings.p = problem.epsilon().orElse(0);
    settings.eps = Case.TOLERANCE;
    settings.cache_size = Case.CACHE_MEGABYTES;
    settings.shrinking = 1;
    libsvm.svm.svm_set_print_string_function(message -> {});
    libsvm.svm_node[][] newRows = test.nodes();
    return () -> {
      libsvm.svm_model model = libsvm.svm.svm_train(rows, settings);
      return row -> libsvm.svm.svm_predict(model, newRows[row]);
    };
  }

  private static Supplier<IntToDoubleFunction> smile(
      Case problem, Examples training, Examples test) {
    double[][] rows = training.dense(training.features());
    double[][] newRows = test.dense(training.features());
    smile.math.kernel.GaussianKernel kernel =
        new smile.math.kernel.GaussianKernel(Math.sqrt(0.5 / problem.gamma()));
    if (problem.epsilon().isPresent()) {
      return () -> {
        smile.regression.Regression<double[]> model =
            smile.regression.SVM.fit(
                rows,
                training.targets(),
                kernel,
                problem.epsilon().getAsDouble(),
                problem.c(),
                Case.TOLERANCE);
        return row -> model.predict(newRows[row]);
      };
    }
    int[] labels = Arrays.stream(training.targets()).mapToInt(label -> (int) label).toArray();
    BiFunction<double[][], int[], smile.classification.Classifier<double[]>> pair =
        (x, y) -> smile.classification.SVM.fit(x, y, kernel, problem.c(), Case.TOLERANCE);
    return () -> {
      smile.classification.Classifier<double[]> model =
          Arrays.stream(labels).allMatch(label -> Math.abs(label) == 1)
              ? pair.apply(rows, labels)
              : smile.classification.OneVersusOne.fit(rows, labels, pair);
      return row -> model.predict(newRows[row]);
    };
  }
}
