package org.gramian.internal.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gramian.kernel.FeatureMap;
import org.gramian.model.Hyperplane;

/** The one implementation of {@link Hyperplane}. */
public record Plane(Map<String, Double> weights, double bias) implements Hyperplane {
  /** Folds each machine's coefficients into the features of its support vectors. */
  public static <T> List<Hyperplane> of(Expansion<T> expansion) {
    FeatureMap<T> map = expansion.kernel().featureMap(expansion.support());
    List<Hyperplane> planes = new ArrayList<>();
    for (Machine machine : expansion.machines()) {
      Map<String, Double> weights = new LinkedHashMap<>();
      for (int k = 0; k < machine.support().length; k++) {
        double coefficient = machine.coefficients()[k];
        map.features(expansion.support().get(machine.support()[k]))
            .forEach((name, value) -> weights.merge(name, coefficient * value, Double::sum));
      }
      planes.add(new Plane(Collections.unmodifiableMap(weights), machine.bias()));
    }
    return List.copyOf(planes);
  }
}
