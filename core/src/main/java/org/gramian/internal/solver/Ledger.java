package org.gramian.internal.solver;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The variables that have ever moved, with their examples and their present coefficients. */
final class Ledger<T> {
  private final LongIntHashMap places = new LongIntHashMap();
  private final LongArrayList ids = new LongArrayList();
  private final List<T> examples = new ArrayList<>();
  private final DoubleArrayList values = new DoubleArrayList();

  /** Some variables, and how far each has moved. */
  record Changes<T>(long[] ids, List<T> examples, double[] amounts) {}

  void set(long id, T example, double value) {
    if (!places.containsKey(id)) {
      places.put(id, ids.size());
      ids.add(id);
      examples.add(example);
      values.add(0);
    }
    values.set(places.get(id), value);
  }

  double[] values() {
    return values.toArray();
  }

  /**
   * Takes an earlier result of {@link #values}. With an empty one, it gives the support vectors.
   */
  Changes<T> since(double[] earlier) {
    IntToDoubleFunction change = k -> values.get(k) - (k < earlier.length ? earlier[k] : 0);
    int[] moved =
        IntStream.range(0, values.size()).filter(k -> change.applyAsDouble(k) != 0).toArray();
    return new Changes<>(
        Arrays.stream(moved).mapToLong(ids::get).toArray(),
        Arrays.stream(moved).mapToObj(examples::get).toList(),
        Arrays.stream(moved).mapToDouble(change).toArray());
  }

  double[] valuesOf(long[] some) {
    return Arrays.stream(some).mapToDouble(id -> values.get(places.get(id))).toArray();
  }
}
