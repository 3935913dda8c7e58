package org.gramian.data.internal.report;

import java.util.stream.DoubleStream;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Row;

/** A column of numbers or dates in the rows of a report, as the model reads it. */
record NumberColumn(ColumnEncoder.OfNumber encoder, int position, boolean holdsDates) {
  static NumberColumn of(ModelParts model, ScoredRows data, ColumnEncoder.OfNumber encoder) {
    int position = model.preprocessing().position(data.header(), encoder.column());
    return new NumberColumn(
        encoder,
        position,
        encoder.digitDates()
            || data.sample(10).rows().stream()
                .anyMatch(row -> Notation.isDate(row.text(position))));
  }

  /** Returns NaN if it is missing. */
  double value(Row row) {
    return encoder.value(row, position);
  }

  Axis axis(DoubleStream values) {
    return holdsDates
        ? Axis.ofDays(encoder.column(), values)
        : Axis.around(encoder.column(), values);
  }
}
