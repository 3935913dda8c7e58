package libsvm;

import java.util.Arrays;
import org.gramian.data.internal.libsvm.LibsvmModel;
import org.gramian.data.internal.libsvm.LibsvmPredictor;
import org.gramian.data.internal.libsvm.SvmType;
import org.jspecify.annotations.Nullable;

/**
 * A model's support vectors as the engine takes them, and what the model held when they were
 * packed.
 */
final class CachedPredictor {
  private final LibsvmModel model;
  private final svm_node[][] rows;
  private final LibsvmPredictor predictor;

  private CachedPredictor(svm_model source) {
    this.model = Structs.model(source);
    this.rows = source.SV == null ? new svm_node[0][] : Arrays.copyOf(source.SV, source.l);
    this.predictor = new LibsvmPredictor(model);
  }

  /** Threads that meet a new model together may each pack it, with the same result. */
  static LibsvmPredictor predictorOf(svm_model source) {
    CachedPredictor known = source.packed;
    if (known == null || !known.stillIs(source)) {
      known = new CachedPredictor(source);
      source.packed = known;
    }
    return known.predictor;
  }

  private boolean stillIs(svm_model source) {
    if (source.l != rows.length
        || (model.type().hasLabels() && !hasSameClasses(source))
        || SvmType.of(source.param.svm_type) != model.type()
        || !Structs.kernel(source.param).equals(model.kernel())
        || !startsWith(source.rho, model.rho())
        || !same(source.probA, model.probabilities().a())
        || !same(source.probB, model.probabilities().b())
        || !same(source.prob_density_marks, model.probabilities().marks())) {
      return false;
    }
    for (int c = 0; c < model.coefficients().length; c++) {
      if (!startsWith(source.sv_coef[c], model.coefficients()[c])) {
        return false;
      }
    }
    return rows.length == 0 || Arrays.equals(source.SV, 0, rows.length, rows, 0, rows.length);
  }

  private boolean hasSameClasses(svm_model source) {
    int classes = model.classes();
    return source.nr_class == classes
        && Arrays.equals(source.label, 0, classes, model.labels(), 0, classes)
        && Arrays.equals(source.nSV, 0, classes, model.counts(), 0, classes);
  }

  private static boolean startsWith(double[] values, double[] start) {
    return values.length >= start.length
        && Arrays.equals(values, 0, start.length, start, 0, start.length);
  }

  private static boolean same(double @Nullable [] values, double[] known) {
    return values == null ? known.length == 0 : Arrays.equals(values, known);
  }
}
