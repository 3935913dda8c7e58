package org.gramian.data.internal.explain;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gramian.Vector;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;

/** The columns that a model reads, and examples that take each from one of two rows. */
final class Columns {
  private final List<String> names;

  /** For each field, the column of each feature, or of the field as a whole. */
  private final int[][] owners;

  private final boolean[] ofCells;

  Columns(Preprocessing preprocessing, List<String> names) {
    this.names = names;
    List<Field> fields = preprocessing.fields();
    this.owners = new int[fields.size()][];
    this.ofCells = new boolean[fields.size()];
    for (int f = 0; f < owners.length; f++) {
      if (fields.get(f).bare() instanceof ColumnsField table) {
        ofCells[f] = true;
        owners[f] =
            table.encoders().stream()
                .flatMapToInt(
                    encoder ->
                        Collections.nCopies(encoder.width(), names.indexOf(encoder.column()))
                            .stream()
                            .mapToInt(column -> column))
                .toArray();
      } else {
        owners[f] = new int[] {names.indexOf(fields.get(f).spec().columns().get(0))};
      }
    }
  }

  List<String> names() {
    return names;
  }

  int count() {
    return names.size();
  }

  /** Returns the example with all the features of its numbers and categories zero. */
  Example blank(Example example) {
    return new Example(
        IntStream.range(0, owners.length)
            .mapToObj(f -> ofCells[f] ? Vector.of() : example.fields().get(f))
            .toList());
  }

  /** Takes the columns that pass a test from the first, and the rest from the second. */
  Example mixed(Example first, Example second, IntPredicate ofFirst) {
    Object[] values = new Object[owners.length];
    for (int f = 0; f < values.length; f++) {
      values[f] =
          ofCells[f]
              ? mixed(
                  (Vector) first.fields().get(f),
                  (Vector) second.fields().get(f),
                  owners[f],
                  ofFirst)
              : (owners[f][0] >= 0 && ofFirst.test(owners[f][0]) ? first : second).fields().get(f);
    }
    return new Example(List.of(values));
  }

  private static Vector mixed(Vector first, Vector second, int[] owner, IntPredicate ofFirst) {
    int[] indices = new int[first.entries() + second.entries()];
    double[] values = new double[indices.length];
    int count = 0;
    for (int i = 0, j = 0; i < first.entries() || j < second.entries(); ) {
      boolean firstIsNext =
          j == second.entries() || (i < first.entries() && first.index(i) <= second.index(j));
      Vector next = firstIsNext ? first : second;
      int entry = firstIsNext ? i++ : j++;
      int column = owner[next.index(entry)];
      if (firstIsNext == (column >= 0 && ofFirst.test(column))) {
        indices[count] = next.index(entry);
        values[count++] = next.value(entry);
      }
    }
    return Vector.sparse(Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
  }
}
