package org.gramian.kernel;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.internal.dot.FeatureNumbers;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.dot.Spread;
import org.gramian.internal.dot.VectorGram;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;

/** The dot product. */
record Linear() implements BuiltIn<Vector> {
  @Override
  public double apply(Vector x, Vector y) {
    return x.dot(y);
  }

  @Override
  public double squaredDistance(Vector x, Vector y) {
    return x.squaredDistance(y);
  }

  @Override
  public double meanSquaredDistance(List<Vector> examples) {
    return Spread.meanSquaredDistance(examples);
  }

  @Override
  public boolean hasExactDistance() {
    return true;
  }

  @Override
  public Formula lower(Lowering<Vector> lowering, Origin origin) {
    return lowering.base(this, origin, vectors -> new VectorGram(vectors, Overlap.PRODUCT, origin));
  }

  @Override
  public Derivation derive() {
    return sound("linear", "a dot product");
  }

  @Override
  public ExplicitMap<Vector> explicit(List<Vector> examples, IntFunction<String> names) {
    FeatureNumbers used = new FeatureNumbers(examples);
    List<String> known =
        IntStream.range(0, used.count())
            .mapToObj(feature -> names.apply(used.index(feature)))
            .toList();
    ExplicitMap.checkDistinct(known);
    List<String> atoms = known.stream().map(ExplicitMap::atom).toList();
    return new ExplicitMap<>(
        vector -> {
          Map<String, Double> features = new LinkedHashMap<>();
          for (int entry = 0; entry < vector.entries(); entry++) {
            int index = vector.index(entry);
            int feature = used.of(index);
            if (vector.value(entry) != 0) {
              features.put(
                  feature == FeatureNumbers.UNUSED
                      ? ExplicitMap.atom(names.apply(index))
                      : atoms.get(feature),
                  vector.value(entry));
            }
          }
          return features;
        },
        used::count);
  }

  @Override
  public String toString() {
    return "linear()";
  }
}
