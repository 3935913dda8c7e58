package libsvm;

import java.io.Serializable;
import org.jspecify.annotations.NullUnmarked;

/**
 * A trained model. Its fields may be set by hand, and changed between predictions. Only the nodes
 * of a support vector must stay as they are once it has predicted: replace the whole row instead.
 */
@NullUnmarked
public class svm_model implements Serializable {
  private static final long serialVersionUID = 7290957281464828818L;

  /** The settings that made it. */
  public svm_parameter param;

  /** The number of classes, which is 2 if there are none. */
  public int nr_class;

  /** The number of support vectors. */
  public int l;

  /** The support vectors, class by class. */
  public svm_node[][] SV;

  /** Their coefficients, against each of the other classes. */
  public double[][] sv_coef;

  /** Minus each machine's bias. */
  public double[] rho;

  /** Each machine's slope for probabilities, or a regression's scale of errors. */
  public double[] probA;

  /** Each machine's offset for probabilities. */
  public double[] probB;

  /** The values at which a one-class model's probability steps. */
  public double[] prob_density_marks;

  /** Each support vector's training row, from 1. */
  public int[] sv_indices;

  /** Each class's label. */
  public int[] label;

  /** Each class's number of support vectors. */
  public int[] nSV;

  transient volatile CachedPredictor packed;

  /** Makes an empty model. */
  public svm_model() {}
}
