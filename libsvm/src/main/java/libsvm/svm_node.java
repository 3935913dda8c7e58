package libsvm;

import java.io.Serializable;

/** One feature of a row. */
public class svm_node implements Serializable {
  private static final long serialVersionUID = -3046511301730620312L;

  public int index;
  public double value;

  public svm_node() {}
}
