package libsvm;

import java.io.Serializable;
import org.jspecify.annotations.NullUnmarked;

/** The first {@code l} rows of {@code x}, with their targets in {@code y}. */
@NullUnmarked
public class svm_problem implements Serializable {
  private static final long serialVersionUID = -4451389443706847272L;

  public int l;
  public double[] y;
  public svm_node[][] x;

  public svm_problem() {}
}
