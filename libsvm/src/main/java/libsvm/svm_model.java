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

  public svm_parameter param;
  public int nr_class;
  public int l;
  public svm_node[][] SV;
  public double[][] sv_coef;
  public double[] rho;
  public double[] probA;
  public double[] probB;
  public double[] prob_density_marks;
  public int[] sv_indices;
  public int[] label;
  public int[] nSV;

  transient volatile Packed packed;

  public svm_model() {}
}
