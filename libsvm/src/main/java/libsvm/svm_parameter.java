package libsvm;

import java.io.Serializable;
import org.jspecify.annotations.NullUnmarked;

/** The settings of training. Each starts at zero, and means what its flag in svm-train does. */
@NullUnmarked
public class svm_parameter implements Cloneable, Serializable {
  private static final long serialVersionUID = -2733609912517132812L;

  /** Classification with C. */
  public static final int C_SVC = 0;

  /** Classification with ν. */
  public static final int NU_SVC = 1;

  /** Outlier detection. */
  public static final int ONE_CLASS = 2;

  /** Regression with ε. */
  public static final int EPSILON_SVR = 3;

  /** Regression with ν. */
  public static final int NU_SVR = 4;

  /** x · y. */
  public static final int LINEAR = 0;

  /** (γ x · y + coef0) to the degree. */
  public static final int POLY = 1;

  /** exp(-γ ‖x - y‖²). */
  public static final int RBF = 2;

  /** tanh(γ x · y + coef0). */
  public static final int SIGMOID = 3;

  /** The rows hold the kernel's values. */
  public static final int PRECOMPUTED = 4;

  /** The kind of machine, such as {@link #C_SVC}. */
  public int svm_type;

  /** The kernel, such as {@link #RBF}. */
  public int kernel_type;

  /** The polynomial's degree. */
  public int degree;

  /** The kernel's γ. */
  public double gamma;

  /** The kernel's offset. */
  public double coef0;

  /** The megabytes for cached kernel values. */
  public double cache_size;

  /** The tolerance. */
  public double eps;

  /** The cost of errors. */
  public double C;

  /** The number of classes with a weight. */
  public int nr_weight;

  /** Their labels. */
  public int[] weight_label;

  /** Their factors on C. */
  public double[] weight;

  /** ν, for the machines that have one. */
  public double nu;

  /** A regression's ε. */
  public double p;

  /** 0 or 1; the optimum is the same. */
  public int shrinking;

  /** 1 to fit probabilities as well. */
  public int probability;

  /** Makes settings that are all zero. */
  public svm_parameter() {}

  @Override
  public Object clone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
