package org.gramian.data.internal.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;

/** How a model file holds further training rows. One that it has already is only a number. */
final class KeptRows {
  private static final int NEW = -1;

  private final List<Field.Kind> kinds;
  private final List<Example> all;

  KeptRows(Preprocessing preprocessing, List<Example> support) {
    this.kinds = preprocessing.fields().stream().map(field -> field.spec().kind()).toList();
    this.all = new ArrayList<>(support);
  }

  void write(List<Example> rows, ValueOutput out) throws IOException {
    Map<Example, Integer> numbers = new HashMap<>();
    for (int k = 0; !rows.isEmpty() && k < all.size(); k++) {
      numbers.putIfAbsent(all.get(k), k);
    }
    out.putList(
        rows,
        row -> {
          int number = numbers.getOrDefault(row, NEW);
          out.putInt(number);
          if (number == NEW) {
            ExampleFormat.write(row, out);
            all.add(row);
          }
        });
  }

  List<Example> read(ValueInput in) throws IOException {
    return in.getList(
        () -> {
          int number = in.getInt();
          ValueInput.expect(number >= NEW && number < all.size(), "a training row is missing");
          if (number == NEW) {
            all.add(ExampleFormat.read(kinds, in, ModelFile.VERSION));
          }
          return all.get(number == NEW ? all.size() - 1 : number);
        });
  }
}
