package org.gramian.internal.option;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gramian.Setting;
import org.gramian.internal.require.Require;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Numbers;

/**
 * Factors on C by class.
 *
 * @param balanced whether they are to give each class the same total weight
 */
public record ClassWeights(Map<?, Double> named, boolean balanced) {
  public static final ClassWeights EQUAL = new ClassWeights(Map.of(), false);
  public static final ClassWeights BALANCED = new ClassWeights(Map.of(), true);

  public static ClassWeights of(Map<?, Double> named) {
    named.forEach((label, weight) -> Require.positive("the weight of class " + label, weight));
    return new ClassWeights(new LinkedHashMap<>(named), false);
  }

  static ClassWeights read(Setting setting, String text) {
    if (text.equals("balanced")) {
      return BALANCED;
    }
    Map<String, Double> weights = new LinkedHashMap<>();
    Values.pairs(setting, List.of(text.split(",", -1)), "balanced or CLASS=WEIGHT,...")
        .forEach((name, weight) -> weights.put(name, Values.number(setting, weight)));
    return of(weights);
  }

  @Override
  public String toString() {
    return balanced
        ? "balanced"
        : named.entrySet().stream()
            .map(entry -> entry.getKey() + "=" + Numbers.exact(entry.getValue()))
            .collect(Collectors.joining(","));
  }
}
