package org.gramian.data.internal.encode;

import java.util.List;
import java.util.function.Consumer;
import org.gramian.Vector;
import org.gramian.data.internal.read.Row;

/** The features of some columns of a table, one after another. */
public record ColumnsField(List<ColumnEncoder> encoders) implements Field {
  @Override
  public Spec spec() {
    return new Spec(encoders.stream().map(ColumnEncoder::column).toList(), Kind.ANY);
  }

  @Override
  public boolean readsVectors() {
    return false;
  }

  @Override
  public String featureName(int index) {
    int within = index;
    for (ColumnEncoder encoder : encoders) {
      if (within < encoder.width()) {
        return encoder.featureName(within);
      }
      within -= encoder.width();
    }
    throw new IndexOutOfBoundsException(index);
  }

  @Override
  public Vector encode(Row row, int[] positions, Consumer<String> newCategory) {
    Entries entries = new Entries();
    int first = 0;
    for (int k = 0; k < positions.length; k++) {
      ColumnEncoder encoder = encoders.get(k);
      if (!encoder.encode(row, positions[k], first, entries)) {
        newCategory.accept(encoder.column());
      }
      first += encoder.width();
    }
    return entries.toVector();
  }
}
