package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.gram.EvenSample;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.option.Option;
import org.gramian.internal.run.Deadline;
import org.gramian.kernel.GramMatrix;
import org.gramian.kernel.Kernel;

/** Points out the signs of a poor fit that a model's support vectors show. */
public final class FitWarnings {
  private static final int LEAST_ROWS = 50;
  private static final double NEARLY_ALL = 0.9;
  private static final double ALIKE = 0.99;
  private static final double UNLIKE = 0.02;
  private static final int PROBES = 15;
  private static final int MOST_COLUMNS = 1000;

  private FitWarnings() {}

  /** Returns none if a time limit leaves no time to look. */
  public static List<String> of(ModelParts model) {
    return Deadline.attempt(() -> find(model)).orElse(List.of());
  }

  private static List<String> find(ModelParts model) {
    Expansion<Example> expansion = model.expansion();
    List<Example> support = expansion.support();
    int rows = expansion.report().rows();
    if (rows < LEAST_ROWS
        || support.size() < PROBES
        || model.learner().equals(Learners.PERCEPTRON)) {
      return List.of();
    }
    boolean hasWidth = model.fitted().plan().hasWidth();
    // A Gaussian process makes up for a wide kernel by its weight.
    if (hasWidth
        && !model.learner().equals(Learners.GP)
        && isNearlyConstant(expansion.kernel(), support)) {
      return List.of(
          "Warning: the kernel is so wide that all rows look alike to it: its matrix is nearly constant. Raise gamma, or leave it out.");
    }
    boolean approximate = model.settings().containsKey(Option.APPROXIMATE.name());
    if (support.size() < NEARLY_ALL * rows && !approximate) {
      return List.of();
    }
    if (!model.preprocessing().takesMatrix() && isNearlyIdentity(expansion.kernel(), support)) {
      return List.of(
          "Warning: each row is like no other under this kernel: its matrix is nearly the identity, so the model can only learn its rows by heart. "
              + (hasWidth
                  ? "Lower gamma or leave it out, and scale the data."
                  : "Use shorter features."));
    }
    return approximate || !Set.of(Learners.SVC, Learners.SVR).contains(model.learner())
        ? List.of()
        : List.of(
            "Warning: "
                + 100L * support.size() / rows
                + "% of the rows are support vectors, so the model may have learned little. Check it with cv, and try tune.");
  }

  /** Nearly any pair shows that it is not. */
  private static boolean isNearlyConstant(Kernel<Example> kernel, List<Example> support) {
    return EvenSample.positions(support.size() / 2, 4 * PROBES)
        .allMatch(
            k ->
                kernel.normalized().apply(support.get(k), support.get(support.size() - 1 - k))
                    > ALIKE);
  }

  /** Looks at how like its nearest neighbour the typical row is. */
  private static boolean isNearlyIdentity(Kernel<Example> kernel, List<Example> support) {
    List<Example> some =
        EvenSample.positions(support.size(), MOST_COLUMNS).mapToObj(support::get).toList();
    double[][] values =
        GramMatrix.against(kernel.normalized(), some)
            .values(EvenSample.positions(some.size(), PROBES).mapToObj(some::get).toList());
    double[] nearest =
        Arrays.stream(values)
            .mapToDouble(row -> Arrays.stream(row).sorted().toArray()[row.length - 2])
            .sorted()
            .toArray();
    return nearest[nearest.length / 2] < UNLIKE;
  }
}
