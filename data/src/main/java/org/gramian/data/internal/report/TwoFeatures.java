package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.NotNegativeField;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.dot.FeatureNumbers;

/**
 * The two numbers that a model reads, if that is all it reads. Their plane is that of the rows
 * without a gap or a wild value.
 *
 * @param least the lowest value that the kernel takes
 */
record TwoFeatures(Feature across, Feature up, double least) {
  /** One of them, with its index in the model's only field. */
  record Feature(String name, int index, Scale scale) {
    double of(Example example) {
      return scale.invert(((Vector) example.fields().get(0)).get(index));
    }
  }

  static Optional<TwoFeatures> of(ModelParts model) {
    List<Field> fields = model.preprocessing().fields();
    if (fields.size() != 1) {
      return Optional.empty();
    }
    Field field =
        fields.get(0) instanceof NotNegativeField wrapped ? wrapped.inner() : fields.get(0);
    double least = fields.get(0) instanceof NotNegativeField ? 0 : Double.NEGATIVE_INFINITY;
    List<Feature> features = new ArrayList<>();
    if (field instanceof ColumnsField table
        && table.encoders().stream().allMatch(ColumnEncoder.OfNumber.class::isInstance)) {
      int index = 0;
      for (ColumnEncoder column : table.encoders()) {
        features.add(
            new Feature(column.column(), index, ((ColumnEncoder.OfNumber) column).scale()));
        index += column.width();
      }
    } else if (field instanceof VectorField vector) {
      FeatureNumbers used =
          new FeatureNumbers(
              model.expansion().support().stream()
                  .map(example -> (Vector) example.fields().get(0))
                  .toList());
      for (int k = 0; k < Math.min(3, used.count()); k++) {
        int scaled = Arrays.binarySearch(vector.indices(), used.index(k));
        features.add(
            new Feature(
                vector.featureName(used.index(k)),
                used.index(k),
                scaled < 0 ? Scale.NONE : vector.scales().get(scaled)));
      }
    }
    return features.size() == 2
        ? Optional.of(new TwoFeatures(features.get(0), features.get(1), least))
        : Optional.empty();
  }

  /** Says whether a row has both values itself, so that it lies in the plane. */
  boolean holds(Example example) {
    Vector vector = (Vector) example.fields().get(0);
    return IntStream.range(0, vector.entries())
        .map(vector::index)
        .allMatch(index -> index == across.index || index == up.index);
  }

  Plot.Point point(Example example) {
    return new Plot.Point(across.of(example), up.of(example));
  }

  Example example(double x, double y) {
    return new Example(
        List.of(
            Vector.sparse(
                new int[] {across.index, up.index},
                new double[] {
                  Math.max(least, across.scale.apply(x)), Math.max(least, up.scale.apply(y))
                })));
  }
}
