package libsvm;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.gramian.InputException;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.libsvm.LibsvmModelWriter;
import org.gramian.data.internal.libsvm.LibsvmPredictor;
import org.gramian.data.internal.libsvm.LibsvmSettings;
import org.gramian.data.internal.libsvm.LibsvmTraining;
import org.gramian.data.internal.output.Output;
import org.jspecify.annotations.Nullable;

/**
 * Trains, predicts, saves and loads. Training uses all cores. Settings that {@link
 * #svm_check_parameter} faults, a repeated index and a number that is not finite throw {@link
 * IllegalArgumentException}.
 */
public class svm {
  /** The release of LIBSVM that this stands in for. */
  public static final int LIBSVM_VERSION = 337;

  /** Seeds the folds of probabilities and of cross-validation. */
  public static final Random rand = new Random();

  private static final svm_print_interface STDOUT =
      text -> {
        System.out.print(text);
        System.out.flush();
      };

  private static volatile svm_print_interface printer = STDOUT;

  /** Is there because LIBSVM has it; all methods are static. */
  public svm() {}

  /** Fits a model. */
  public static svm_model svm_train(svm_problem problem, svm_parameter parameters) {
    LibsvmTraining.Trained trained =
        training(problem, parameters, parameters.probability == 1).train(Structs.data(problem));
    svm_model model =
        Structs.struct(
            trained.model(),
            parameters,
            Arrays.stream(trained.rows())
                .mapToObj(row -> problem.x[row])
                .toArray(svm_node[][]::new));
    model.sv_indices = Arrays.stream(trained.rows()).map(row -> row + 1).toArray();
    return model;
  }

  /** Writes each row's prediction by a model that was trained without its fold. */
  public static void svm_cross_validation(
      svm_problem problem, svm_parameter parameters, int folds, double[] predictions) {
    System.arraycopy(
        training(problem, parameters, true).crossValidate(Structs.data(problem), folds),
        0,
        predictions,
        0,
        problem.l);
  }

  private static LibsvmTraining training(
      svm_problem problem, svm_parameter parameters, boolean shuffles) {
    String fault = svm_check_parameter(problem, parameters);
    if (fault != null) {
      throw new IllegalArgumentException(fault);
    }
    return new LibsvmTraining(
        Structs.settings(parameters, shuffles ? rand.nextLong() : 0),
        printer::print,
        System.err::println);
  }

  /** Returns what is wrong with the settings, or null. */
  public static @Nullable String svm_check_parameter(
      @Nullable svm_problem problem, svm_parameter parameters) {
    double[] targets =
        problem == null || problem.y == null ? new double[0] : Arrays.copyOf(problem.y, problem.l);
    return LibsvmSettings.faultOfCodes(
            parameters.svm_type,
            parameters.kernel_type,
            parameters.shrinking,
            parameters.probability)
        .or(() -> Structs.settings(parameters, 0).fault(targets))
        .orElse(null);
  }

  /** Returns the label or the value for one row. */
  public static double svm_predict(svm_model model, svm_node[] row) {
    LibsvmPredictor predictor = CachedPredictor.predictorOf(model);
    return predictor.prediction(predictor.values(Structs.vector(row)));
  }

  /** Also writes the value of each pair's machine, or of the only one. */
  public static double svm_predict_values(svm_model model, svm_node[] row, double[] values) {
    LibsvmPredictor predictor = CachedPredictor.predictorOf(model);
    double[] own = predictor.values(Structs.vector(row));
    System.arraycopy(own, 0, values, 0, own.length);
    return predictor.prediction(own);
  }

  /**
   * Also writes each class's probability, and predicts the likeliest. Without any, it only
   * predicts.
   */
  public static double svm_predict_probability(
      svm_model model, svm_node[] row, double @Nullable [] probabilities) {
    LibsvmPredictor predictor = CachedPredictor.predictorOf(model);
    LibsvmPredictor.Answer answer =
        predictor.withProbabilities(predictor.values(Structs.vector(row)));
    if (probabilities != null) {
      System.arraycopy(answer.probabilities(), 0, probabilities, 0, answer.probabilities().length);
    }
    return answer.prediction();
  }

  /** Returns the model's {@link svm_parameter#svm_type}. */
  public static int svm_get_svm_type(svm_model model) {
    return model.param.svm_type;
  }

  /** Returns the number of classes, which is 2 if there are none. */
  public static int svm_get_nr_class(svm_model model) {
    return model.nr_class;
  }

  /** Returns the number of support vectors. */
  public static int svm_get_nr_sv(svm_model model) {
    return model.l;
  }

  /** Copies the labels, if the model has any. */
  public static void svm_get_labels(svm_model model, int[] labels) {
    if (model.label != null) {
      System.arraycopy(model.label, 0, labels, 0, model.nr_class);
    }
  }

  /** Writes each support vector's row number, from 1. A model from a file has none. */
  public static void svm_get_sv_indices(svm_model model, int[] indices) {
    if (model.sv_indices != null) {
      System.arraycopy(model.sv_indices, 0, indices, 0, model.l);
    }
  }

  /** Returns 1 if the model has probabilities, and otherwise 0. */
  public static int svm_check_probability_model(svm_model model) {
    boolean present =
        switch (model.param.svm_type) {
          case svm_parameter.C_SVC, svm_parameter.NU_SVC ->
              model.probA != null && model.probB != null;
          case svm_parameter.ONE_CLASS -> model.prob_density_marks != null;
          default -> model.probA != null;
        };
    return present ? 1 : 0;
  }

  /**
   * Returns the scale of the Laplace distribution of a regression's errors, or 0 if it has none.
   */
  public static double svm_get_svr_probability(svm_model model) {
    if (model.param.svm_type >= svm_parameter.EPSILON_SVR && model.probA != null) {
      return model.probA[0];
    }
    System.err.println("Model doesn't contain information for SVR probability inference");
    return 0;
  }

  /** Writes the file all at once, and refuses one that holds anything but a model. */
  public static void svm_save_model(String file, svm_model model) throws IOException {
    LibsvmModel own = Structs.model(model);
    try {
      Output.MODEL.write(Path.of(file), out -> LibsvmModelWriter.write(own, out));
    } catch (InputException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Returns null for a file that is no whole model, and prints the cause. */
  public static @Nullable svm_model svm_load_model(String file) throws IOException {
    return load(new InputStreamReader(new FileInputStream(file), StandardCharsets.UTF_8), file);
  }

  /** Does the same, and closes the reader. */
  public static @Nullable svm_model svm_load_model(BufferedReader reader) throws IOException {
    return load(reader, "the model");
  }

  private static @Nullable svm_model load(Reader reader, String name) throws IOException {
    try (reader) {
      LibsvmModel model = LibsvmModelReader.read(reader, name);
      return Structs.struct(
          model,
          Structs.parameters(model),
          model.support().stream().map(Structs::nodes).toArray(svm_node[][]::new));
    } catch (InputException e) {
      System.err.println("ERROR: " + e.getMessage());
      return null;
    }
  }

  /** Sets what hears the text of training. Null stands for stdout. */
  public static void svm_set_print_string_function(@Nullable svm_print_interface function) {
    printer = function == null ? STDOUT : function;
  }
}
