package org.gramian.internal.metric;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.gramian.Vector;
import org.gramian.internal.dot.NamedField;
import org.jspecify.annotations.Nullable;

/**
 * Maps vectors to where a metric is the Euclidean one. Those with equal texts are equal, which lets
 * their kernels share dot products.
 *
 * @param text its dot product in the kernel language
 */
public record VectorMetric(Optional<Steps> steps, Projection projection, String text)
    implements Function<Vector, Vector>, NamedField {
  @Override
  public Vector apply(Vector vector) {
    return projection.apply(steps.isPresent() ? steps.get().apply(vector) : vector);
  }

  @Override
  public String featureName(int index, IntFunction<String> inputs) {
    return projection instanceof Projection.Full
        ? "axis" + (index + 1)
        : steps.map(own -> own.name(index, inputs)).orElseGet(() -> inputs.apply(index));
  }

  @Override
  public String describe(String kernel) {
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof VectorMetric metric && text.equals(metric.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
