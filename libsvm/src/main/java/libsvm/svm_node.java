package libsvm;

import java.io.Serializable;

/** One feature of a row. */
public class svm_node implements Serializable {
  private static final long serialVersionUID = -3046511301730620312L;

  /** The feature's number. */
  public int index;

  /** Its value. */
  public double value;

  /** Makes a zero at index 0. */
  public svm_node() {}
}
