package org.gramian.data.internal.encode;

import java.util.List;
import org.gramian.Vector;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Row;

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
  public Vector encode(Row row, int[] positions, Remarks remarks) {
    Entries entries = new Entries();
    int first = 0;
    for (int k = 0; k < positions.length; k++) {
      ColumnEncoder encoder = encoders.get(k);
      encoder.encode(row, positions[k], first, entries, remarks);
      first += encoder.width();
    }
    return entries.toVector();
  }

  @Override
  public boolean learnsFromRows() {
    return true;
  }

  @Override
  public boolean isOneNumber() {
    return encoders.size() == 1 && encoders.get(0).width() == 1;
  }

  /** Returns the first level of a feature's category, or else the feature itself. */
  public int firstOfKind(int index) {
    int first = 0;
    for (ColumnEncoder encoder : encoders) {
      if (index < first + encoder.width()) {
        return encoder instanceof ColumnEncoder.OfCategory ? first : index;
      }
      first += encoder.width();
    }
    throw new IndexOutOfBoundsException(index);
  }

  @Override
  public Field unbounded() {
    return new ColumnsField(
        encoders.stream()
            .map(
                encoder ->
                    encoder instanceof ColumnEncoder.OfNumber number ? number.unbounded() : encoder)
            .toList());
  }
}
