package org.gramian.data.internal.language;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.Tree;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.TreeKernels;

/** The kernels on trees. */
enum TreeLeaf implements Leaf<Tree> {
  SUBTREE,
  SUBSET_TREE,
  PARTIAL_TREE;

  @Override
  public List<String> parameters() {
    return switch (this) {
      case SUBTREE -> List.of("lambda");
      case SUBSET_TREE -> List.of("lambda", "leaves");
      case PARTIAL_TREE -> List.of("lambda", "mu");
    };
  }

  @Override
  public Field.Kind kind() {
    return Field.Kind.TREE;
  }

  @Override
  public Class<Tree> input() {
    return Tree.class;
  }

  @Override
  public Kernel<Tree> create(Arguments given, List<Tree> training) {
    double lambda = given.positive("lambda", 0.4);
    return switch (this) {
      case SUBTREE -> TreeKernels.subtree(lambda);
      case SUBSET_TREE -> TreeKernels.subsetTree(lambda, given.flag("leaves", false));
      case PARTIAL_TREE -> TreeKernels.partialTree(lambda, given.positive("mu", 0.4));
    };
  }

  @Override
  public Optional<BiConsumer<Tree, Remarks>> inputCheck(
      Arguments given, List<Tree> training, String subject) {
    if (this == PARTIAL_TREE || given.flag("leaves", false)) {
      return Optional.empty();
    }
    return Optional.of(
        (tree, remarks) -> {
          if (tree.children().isEmpty()) {
            Leaf.countFeatureless(subject, "a lone leaf", remarks);
          }
        });
  }
}
