package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.BiConsumer;
import org.gramian.Tree;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.TreeKernels;

/** The kernels on trees. */
final class TreeTypes {
  private static final Parameter LAMBDA = Parameter.positive("lambda", 0.4);

  static final List<KernelType<?>> ALL =
      List.of(
          BuiltIn.of(
                  "subtree",
                  Tree.class,
                  given -> TreeKernels.subtree(given.number("lambda")),
                  LAMBDA)
              .checkedBy(TreeTypes::loneLeaves),
          BuiltIn.of(
                  "subset_tree",
                  Tree.class,
                  given -> TreeKernels.subsetTree(given.number("lambda"), given.flag("leaves")),
                  LAMBDA,
                  Parameter.flag("leaves"))
              .checkedBy(TreeTypes::loneLeaves),
          BuiltIn.of(
              "partial_tree",
              Tree.class,
              given -> TreeKernels.partialTree(given.number("lambda"), given.number("mu")),
              LAMBDA,
              Parameter.positive("mu", 0.4)));

  private TreeTypes() {}

  private static BiConsumer<Tree, Remarks> loneLeaves(
      Arguments given, List<Tree> known, String subject) {
    return (tree, remarks) -> {
      if (tree.children().isEmpty() && !given.flag("leaves")) {
        BuiltIn.countFeatureless(subject, "a lone leaf", remarks);
      }
    };
  }
}
