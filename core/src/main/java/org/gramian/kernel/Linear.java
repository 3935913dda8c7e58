package org.gramian.kernel;

import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.dot.DotGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.gram.Preparable;

/** The dot product. */
record Linear() implements Kernel<Vector>, Preparable<Vector> {
  @Override
  public double apply(Vector x, Vector y) {
    return x.dot(y);
  }

  @Override
  public double squaredDistance(Vector x, Vector y) {
    return x.squaredDistance(y);
  }

  @Override
  public Gram<Vector> prepare(List<Vector> examples, Origin origin) {
    return new DotGram(examples, origin);
  }

  @Override
  public String toString() {
    return "linear()";
  }
}
