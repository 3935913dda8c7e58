package org.gramian.data.internal.language;

import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.InputCheck;
import org.gramian.internal.text.Text;
import org.gramian.internal.train.KernelChoice;
import org.gramian.kernel.Kernel;

/**
 * A kernel over examples with every parameter settled, but for any weights that are to be learned.
 *
 * @param plan the same as a tree, which needs no data to be built again
 */
public record FittedKernel(KernelPlan plan, KernelChoice<Example> choice, InputCheck inputCheck) {
  /** Returns the kernel, if it has no weights to learn. */
  public Kernel<Example> given() {
    if (choice.learnsWeights()) {
      throw new InputException("a fitted kernel cannot have weights still to learn.");
    }
    return choice.parts().get(0);
  }

  /** Returns the text of each kernel whose weight is to be learned. */
  public List<String> mixed() {
    return choice.learnsWeights()
        ? choice.parts().stream().map(Text::abridged).toList()
        : List.of();
  }
}
