package libsvm;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.libsvm.LibsvmData;
import org.gramian.data.internal.libsvm.LibsvmKernel;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmSettings;
import org.gramian.data.internal.libsvm.SvmType;
import org.jspecify.annotations.Nullable;

/**
 * Converts between LIBSVM's structures, in which an absent array is null, and Gramian's records.
 */
final class Structs {
  private Structs() {}

  static Vector vector(svm_node[] nodes) {
    // A row that was ported from C may still end in its terminator.
    int count =
        nodes.length > 0 && nodes[nodes.length - 1].index == -1 ? nodes.length - 1 : nodes.length;
    int[] indices = new int[count];
    double[] values = new double[count];
    for (int k = 0; k < count; k++) {
      indices[k] = nodes[k].index;
      values[k] = nodes[k].value;
    }
    return Vector.sparse(indices, values);
  }

  static svm_node[] nodes(Vector vector) {
    svm_node[] nodes = new svm_node[vector.entries()];
    for (int k = 0; k < nodes.length; k++) {
      nodes[k] = new svm_node();
      nodes[k].index = vector.index(k);
      nodes[k].value = vector.value(k);
    }
    return nodes;
  }

  private static List<Vector> vectors(svm_node[][] rows, int count) {
    return IntStream.range(0, count).mapToObj(row -> vector(rows[row])).toList();
  }

  static LibsvmData data(svm_problem problem) {
    return new LibsvmData(vectors(problem.x, problem.l), Arrays.copyOf(problem.y, problem.l));
  }

  static LibsvmKernel kernel(svm_parameter given) {
    return new LibsvmKernel(
        LibsvmKernel.Type.of(given.kernel_type), given.degree, given.gamma, given.coef0);
  }

  static LibsvmSettings settings(svm_parameter given, long seed) {
    Map<Integer, Double> weights = new LinkedHashMap<>();
    for (int k = 0; k < given.nr_weight; k++) {
      weights.merge(given.weight_label[k], given.weight[k], (first, second) -> first * second);
    }
    return new LibsvmSettings(
        SvmType.of(given.svm_type),
        kernel(given),
        given.C,
        given.nu,
        given.p,
        given.eps,
        given.cache_size,
        weights,
        given.probability == 1,
        seed,
        OptionalLong.empty());
  }

  /** Returns a copy that shares nothing with the model. */
  static LibsvmModel model(svm_model given) {
    SvmType type = SvmType.of(given.param.svm_type);
    int classes = type.hasLabels() ? given.nr_class : 2;
    double[][] coefficients = new double[classes - 1][];
    Arrays.setAll(coefficients, c -> Arrays.copyOf(given.sv_coef[c], given.l));
    return new LibsvmModel(
        type,
        kernel(given.param),
        type.hasLabels() ? Arrays.copyOf(given.label, classes) : new int[0],
        type.hasLabels() ? Arrays.copyOf(given.nSV, classes) : new int[0],
        vectors(given.SV, given.l),
        coefficients,
        Arrays.copyOf(given.rho, classes * (classes - 1) / 2),
        new LibsvmModel.Probabilities(
            copy(given.probA), copy(given.probB), copy(given.prob_density_marks)));
  }

  private static double[] copy(double @Nullable [] values) {
    return values == null ? new double[0] : values.clone();
  }

  static svm_model struct(LibsvmModel model, svm_parameter parameters, svm_node[][] support) {
    svm_model struct = new svm_model();
    struct.param = parameters;
    struct.nr_class = model.classes();
    struct.l = support.length;
    struct.SV = support;
    struct.sv_coef = model.coefficients();
    struct.rho = model.rho();
    struct.probA = orNull(model.probabilities().a());
    struct.probB = orNull(model.probabilities().b());
    struct.prob_density_marks = orNull(model.probabilities().marks());
    struct.label = model.type().hasLabels() ? model.labels() : null;
    struct.nSV = model.type().hasLabels() ? model.counts() : null;
    return struct;
  }

  private static double @Nullable [] orNull(double[] values) {
    return values.length == 0 ? null : values;
  }

  /** Returns as much of the settings as a model file holds. */
  @SuppressWarnings("EnumOrdinal") // The constants are in the order of LIBSVM's numbers.
  static svm_parameter parameters(LibsvmModel model) {
    svm_parameter parameters = new svm_parameter();
    parameters.svm_type = model.type().ordinal();
    parameters.kernel_type = model.kernel().type().ordinal();
    parameters.degree = model.kernel().degree();
    parameters.gamma = model.kernel().gamma();
    parameters.coef0 = model.kernel().offset();
    return parameters;
  }
}
