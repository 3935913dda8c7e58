package org.gramian.internal.train;

import java.util.List;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.block.Blocks;
import org.gramian.internal.formula.Preparation;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.linear.GramOperator;
import org.gramian.internal.run.Workers;
import org.gramian.kernel.Kernel;

/** Products with a kernel's matrix that keep none of its values. */
public final class MatrixProducts {
  private MatrixProducts() {}

  /** Returns those over some examples, in double and on the calling thread. */
  public static <T> GramOperator.Products over(Kernel<T> kernel, List<T> examples) {
    return Blocks.exact(
            Preparation.gram(kernel, examples, Origin.FIXED), Backends.chosen(), new Workers(1))
        ::sums;
  }
}
