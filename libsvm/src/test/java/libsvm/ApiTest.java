package libsvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares this API with LIBSVM's own. */
class ApiTest {
  @TempDir Path folder;
  private final StringBuilder printed = new StringBuilder();

  @BeforeEach
  void listen() {
    svm.svm_set_print_string_function(printed::append);
  }

  private static svm_problem problem(long seed, int classes) {
    Random random = new Random(seed);
    svm_problem problem = new svm_problem();
    problem.l = 90;
    problem.y = new double[problem.l];
    problem.x = new svm_node[problem.l][];
    for (int row = 0; row < problem.l; row++) {
      problem.x[row] =
          Structs.nodes(
              Vector.sparse(
                  new int[] {1, 2, 7},
                  new double[] {row % 3 + random.nextGaussian() / 2, random.nextGaussian(), 1}));
      problem.y[row] =
          classes == 0
              ? Math.sin(problem.x[row][0].value) + random.nextDouble()
              : 7 - 4 * (row % 3 * classes / 3);
    }
    return problem;
  }

  private static svm_parameter parameters(int type, int kernel) {
    svm_parameter given = new svm_parameter();
    given.svm_type = type;
    given.kernel_type = kernel;
    given.degree = 2;
    given.gamma = kernel == svm_parameter.SIGMOID ? 0.02 : 0.5;
    given.C = 2;
    given.nu = 0.55;
    given.p = 0.1;
    given.eps = 1e-7;
    given.cache_size = 10;
    given.nr_weight = 1;
    given.weight_label = new int[] {3};
    given.weight = new double[] {2.5};
    return given;
  }

  private static List<String> surface(Class<?> type) {
    return Stream.of(
            type.getFields(),
            type.getMethods(),
            type.getConstructors(),
            type.getInterfaces(),
            new String[] {type.toGenericString()})
        .flatMap(Arrays::stream)
        .map(Object::toString)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        svm.class,
        svm_model.class,
        svm_node.class,
        svm_parameter.class,
        svm_problem.class,
        svm_print_interface.class
      })
  void hasExactlyThePublicMembersOfLibsvm(Class<?> type) throws ClassNotFoundException {
    assertThat(surface(type)).containsExactlyInAnyOrderElementsOf(surface(Original.twin(type)));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 2", "0, 1, 3", "0, 3, 3", "1, 2, 3", "2, 2, 2", "3, 2, 0", "4, 2, 0"})
  void trainsTheSameModelAndEitherSideUsesTheOthers(int type, int kernel, int classes)
      throws Exception {
    svm_problem problem = problem(1, classes);
    svm_model ours = svm.svm_train(problem, parameters(type, kernel));
    svm_model theirs = (svm_model) Original.call("svm_train", problem, parameters(type, kernel));

    assertThat(ours.label).isEqualTo(theirs.label);
    assertThat(ours.nSV).isEqualTo(theirs.nSV);
    assertThat(ours.sv_indices).containsExactly(theirs.sv_indices);
    assertThat(ours.SV[0]).isSameAs(problem.x[ours.sv_indices[0] - 1]);
    assertThat(printed).contains("optimization finished");

    String ourFile = folder.resolve("ours").toString();
    String theirFile = folder.resolve("theirs").toString();
    svm.svm_save_model(ourFile, ours);
    Original.call("svm_save_model", theirFile, theirs);
    List<svm_model> models =
        List.of(
            ours,
            theirs,
            (svm_model) Original.call("svm_load_model", ourFile),
            svm.svm_load_model(theirFile));
    for (svm_node[] row : Arrays.copyOf(problem(2, classes).x, 10)) {
      double[] expected = new double[ours.rho.length];
      double prediction = (Double) Original.call("svm_predict_values", theirs, row, expected);
      for (svm_model model : models) {
        double[] values = new double[expected.length];
        assertThat(svm.svm_predict_values(model, row, values)).isCloseTo(prediction, within(1e-3));
        assertThat(values).containsExactly(expected, within(1e-3));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 3", "1, 2", "2, 2", "3, 0", "4, 0"})
  void theGettersSayWhatLibsvmsDo(int type, int classes) throws Exception {
    svm_parameter given = parameters(type, svm_parameter.RBF);
    given.probability = 1;
    svm_model model = svm.svm_train(problem(1, classes), given);
    assertThat(svm.svm_get_svm_type(model)).isEqualTo(Original.call("svm_get_svm_type", model));
    assertThat(svm.svm_get_nr_class(model)).isEqualTo(Original.call("svm_get_nr_class", model));
    assertThat(svm.svm_get_nr_sv(model)).isEqualTo(Original.call("svm_get_nr_sv", model));
    assertThat(svm.svm_get_svr_probability(model))
        .isEqualTo(Original.call("svm_get_svr_probability", model));
    Map<String, BiConsumer<svm_model, int[]>> fillers =
        Map.of(
            "svm_get_labels", svm::svm_get_labels, "svm_get_sv_indices", svm::svm_get_sv_indices);
    for (String name : fillers.keySet()) {
      int[] ours = new int[model.l + 1];
      int[] theirs = new int[ours.length];
      fillers.get(name).accept(model, ours);
      Original.call(name, model, theirs);
      assertThat(ours).isEqualTo(theirs);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "1, 3", "2, 2"})
  void probabilitiesOfOneModelAreTheSameAndItsFoldsFollowTheGenerator(int type, int classes)
      throws Exception {
    svm_parameter given = parameters(type, svm_parameter.RBF);
    given.probability = 1;
    svm.rand.setSeed(4);
    svm_model model = svm.svm_train(problem(1, classes), given);
    svm.rand.setSeed(4);

    assertThat(svm.svm_train(problem(1, classes), given).probA).isEqualTo(model.probA);
    assertThat(svm.svm_check_probability_model(model)).isEqualTo(1);
    for (svm_node[] row : Arrays.copyOf(problem(2, classes).x, 20)) {
      double[] ours = new double[classes];
      double[] theirs = new double[classes];
      assertThat(svm.svm_predict_probability(model, row, ours))
          .isEqualTo(Original.call("svm_predict_probability", model, row, theirs));
      assertThat(ours).containsExactly(theirs, within(1e-9));
    }
  }

  @Test
  void aRegressionsScaleOfErrorsAndItsCrossValidationAreNearLibsvms() throws Exception {
    svm_parameter given = parameters(svm_parameter.EPSILON_SVR, svm_parameter.RBF);
    given.probability = 1;
    svm_problem problem = problem(1, 0);
    double[] ours = new double[problem.l];
    double[] theirs = new double[problem.l];
    svm.svm_cross_validation(problem, given, problem.l, ours);
    Original.call(
        "svm_cross_validation",
        problem,
        parameters(svm_parameter.EPSILON_SVR, svm_parameter.RBF),
        problem.l,
        theirs);
    double meanError =
        IntStream.range(0, problem.l)
            .mapToDouble(row -> Math.abs(theirs[row] - problem.y[row]))
            .average()
            .orElseThrow();

    assertThat(ours).containsExactly(theirs, within(1e-4));
    svm.rand.setSeed(0);
    assertThat(svm.svm_get_svr_probability(svm.svm_train(problem, given)))
        .isCloseTo(meanError, withinPercentage(20));
  }

  @Test
  void aModelThatIsChangedByHandPredictsAsItNowStands() throws Exception {
    svm_model model =
        svm.svm_train(problem(1, 0), parameters(svm_parameter.EPSILON_SVR, svm_parameter.RBF));
    svm_node[] row = problem(2, 0).x[0];
    List<Runnable> changes =
        List.of(
            () -> {},
            () -> model.rho[0] += 1,
            () -> model.sv_coef[0][3] += 1,
            () -> model.param.gamma = 0,
            () -> model.param.gamma = 2,
            () -> model.SV[0] = row);
    for (Runnable change : changes) {
      change.run();
      assertThat(svm.svm_predict(model, row))
          .isCloseTo((Double) Original.call("svm_predict", model, row), within(1e-9));
    }
  }

  @Test
  void aPrecomputedRowThatLacksAColumnIsRefused() {
    svm_problem problem = new svm_problem();
    problem.l = 2;
    problem.y = new double[] {1, -1};
    problem.x =
        new svm_node[][] {Structs.nodes(Vector.of(1, 1, 0)), Structs.nodes(Vector.of(2, 0, 1))};
    svm_model model =
        svm.svm_train(problem, parameters(svm_parameter.C_SVC, svm_parameter.PRECOMPUTED));
    assertThat(svm.svm_predict(model, Structs.nodes(Vector.of(0, 0.2, 0.7)))).isEqualTo(-1);
    assertThatThrownBy(() -> svm.svm_predict(model, Structs.nodes(Vector.of(0, 0.2))))
        .hasMessageContaining("columns from 1 to 2");
  }

  @Test
  void faultsAreReportedAsLibsvmDoes() throws Exception {
    svm_problem problem = problem(1, 2);
    svm_parameter given = parameters(svm_parameter.NU_SVC, svm_parameter.RBF);
    assertThat(svm.svm_check_parameter(problem, given)).isNull();
    given.nu = 0.9;
    assertThat(svm.svm_check_parameter(problem, given))
        .isEqualTo(Original.call("svm_check_parameter", problem, given));
    assertThatThrownBy(() -> svm.svm_train(problem, given))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(svm.svm_load_model(new BufferedReader(new StringReader("kernel rbf\n")))).isNull();
    assertThatThrownBy(() -> svm.svm_load_model(folder.resolve("absent").toString()))
        .isInstanceOf(IOException.class);
  }
}
