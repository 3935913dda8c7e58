package org.gramian.data.internal.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.explain.Attribution;
import org.gramian.kernel.Kernel;

/** The weights of a model's features, for each function that speaks for a class. */
public final class FeatureWeights {
  private final List<ClassFunction> functions;
  private final Attribution<Example> attribution;

  public record Weight(String label, Attribution.Share share) {}

  public FeatureWeights(ModelParts model) {
    this.functions = ClassFunction.of(model);
    this.attribution = attribution(model.expansion().kernel(), model);
  }

  /** Takes all or a part of a model's kernel. */
  @SuppressWarnings("unchecked") // Every kernel that the language builds is one of Gramian's own.
  static Attribution<Example> attribution(Kernel<Example> kernel, ModelParts model) {
    return ((Attribution.Source<Example>) kernel).attribution(model.expansion().support());
  }

  public List<ClassFunction> functions() {
    return functions;
  }

  public Attribution<Example> attribution() {
    return attribution;
  }

  /** Returns, for each function, up to this many of the highest weights and then of the lowest. */
  public List<Weight> strongest(int most) {
    List<Weight> weights = new ArrayList<>();
    for (ClassFunction function : functions) {
      List<Attribution.Share> all =
          attribution.under().apply(function.coefficients()).weights().get();
      for (int sign : new int[] {1, -1}) {
        all.stream()
            .filter(share -> sign * share.value() > 0)
            .sorted(Comparator.comparingDouble(share -> -sign * share.value()))
            .limit(most)
            .forEach(share -> weights.add(new Weight(function.label(), share)));
      }
    }
    return weights;
  }
}
