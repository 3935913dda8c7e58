package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.gramian.internal.run.Workers;

/** Work on many rows, on several threads. */
public final class Rows {
  private static final int CHUNK = 256;

  private Rows() {}

  /** Returns a function of each item in order, or throws the error of the first that fails. */
  public static <R, V> List<V> map(List<R> rows, int threads, Function<R, V> function) {
    List<V> values = new ArrayList<>(Collections.nCopies(rows.size(), null));
    try (Workers workers = new Workers(threads)) {
      workers.forEachRange(
          rows.size(),
          CHUNK,
          (from, to) -> {
            for (int row = from; row < to; row++) {
              values.set(row, function.apply(rows.get(row)));
            }
          });
    }
    return Collections.unmodifiableList(values);
  }
}
