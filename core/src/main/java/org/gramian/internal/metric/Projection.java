package org.gramian.internal.metric;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gramian.Vector;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.dot.FeatureNumbers;

/** A linear map A, which stands for the metric AᵀA. A feature that it lacks counts for nothing. */
public sealed interface Projection {
  Vector apply(Vector vector);

  /** Returns the map of the same kind whose scales or axes are changed so. */
  Projection map(UnaryOperator<Vector> change);

  /** Multiplies each feature by the scale at its index. */
  record Diagonal(Vector scales) implements Projection {
    @Override
    public Vector apply(Vector vector) {
      double[] values = new double[vector.entries()];
      Arrays.setAll(values, entry -> vector.value(entry) * scales.get(vector.index(entry)));
      return vector.withValues(values);
    }

    @Override
    public Diagonal map(UnaryOperator<Vector> change) {
      return new Diagonal(change.apply(scales));
    }
  }

  /** Gives the dot products with some axes, numbered from 0. */
  final class Full implements Projection {
    private final List<Vector> axes;
    private final FeatureNumbers numbers;
    private final double[][] byFeature;

    public Full(List<Vector> axes) {
      this.axes = axes;
      this.numbers = new FeatureNumbers(axes);
      this.byFeature = new double[numbers.count()][axes.size()];
      for (int k = 0; k < axes.size(); k++) {
        Vector axis = axes.get(k);
        for (int entry = 0; entry < axis.entries(); entry++) {
          byFeature[numbers.of(axis.index(entry))][k] = axis.value(entry);
        }
      }
    }

    public List<Vector> axes() {
      return axes;
    }

    @Override
    public Vector apply(Vector vector) {
      double[] sums = new double[axes.size()];
      for (int entry = 0; entry < vector.entries(); entry++) {
        int feature = numbers.of(vector.index(entry));
        if (feature != FeatureNumbers.UNUSED) {
          Dense.addMultiple(vector.value(entry), byFeature[feature], sums);
        }
      }
      return Vector.of(sums);
    }

    @Override
    public Full map(UnaryOperator<Vector> change) {
      return new Full(axes.stream().map(change).toList());
    }
  }
}
