package libsvm;

import java.io.Serializable;
import org.jspecify.annotations.NullUnmarked;

/** The first {@code l} rows of {@code x}, with their targets in {@code y}. */
@NullUnmarked
public class svm_problem implements Serializable {
  private static final long serialVersionUID = -4451389443706847272L;

  /** The number of rows. */
  public int l;

  /** Their labels or targets. */
  public double[] y;

  /** Their features, by rising index. */
  public svm_node[][] x;

  /** Makes an empty problem. */
  public svm_problem() {}
}
