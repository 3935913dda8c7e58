package org.gramian.data.internal.encode;

import java.util.Arrays;
import java.util.List;

/** A row after preprocessing: for each {@link Field} a vector, a string, a tree or a graph. */
public record Example(List<Object> fields) {
  /** Returns the example with just these fields. */
  public Example only(int[] positions) {
    Object[] values = new Object[positions.length];
    Arrays.setAll(values, k -> fields.get(positions[k]));
    return new Example(List.of(values));
  }
}
