package org.gramian.data.internal.expect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;

/** Compares the rows of one source with what a model expects. A few odd rows pass. */
public final class NewRows {
  private static final int LEAST_ROWS = 20;

  private final String source;
  private final List<Watch> watches = new ArrayList<>();
  private long rows;

  public NewRows(Expectations expectations, Preprocessing preprocessing, Header header) {
    this.source = header.source();
    Map<String, ColumnEncoder> encoders = new HashMap<>();
    for (Field field : preprocessing.fields()) {
      if (field.bare() instanceof ColumnsField table) {
        table.encoders().forEach(encoder -> encoders.putIfAbsent(encoder.column(), encoder));
      }
    }
    for (ExpectedColumn column : expectations.columns()) {
      watches.add(
          column.watch(
              preprocessing.position(header, column.name()),
              Optional.ofNullable(encoders.get(column.name()))));
    }
    for (ExpectedVectors vectors : expectations.vectors()) {
      watches.add(new VectorWatch(vectors, preprocessing.position(header, vectors.name())));
    }
  }

  /** Throws an error if one row, which has been encoded, shows a column to be wrong. */
  public void check(Row row) {
    for (Watch watch : watches) {
      watch.check(row);
    }
  }

  /** Checks a row, and counts it towards {@link #finish}. It is for one thread. */
  public void add(Row row) {
    check(row);
    rows++;
    for (Watch watch : watches) {
      watch.add(row);
    }
  }

  /** Throws an error if a whole column cannot be what the model expects. */
  public void finish() {
    for (Watch watch : rows < LEAST_ROWS ? List.<Watch>of() : watches) {
      Optional<String> fault = watch.fault(rows);
      if (fault.isPresent()) {
        throw new InputException(source + ": " + fault.get());
      }
    }
  }
}
