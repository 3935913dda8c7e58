package org.gramian.data.internal.schema;

import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.text.Text;

/**
 * Refuses a column of numbers whose currency or percent signs show them to be in different units.
 */
final class Signs {
  private Signs() {}

  static Optional<InputException> mixedIn(ColumnRef column, List<Row> rows) {
    int position = column.position();
    Optional<Row> signed = rows.stream().filter(row -> row.sign(position) != 0).findFirst();
    if (signed.isEmpty()) {
      return Optional.empty();
    }
    char sign = signed.get().sign(position);
    String model = Text.quoted(signed.get().text(position));
    // Beside shares of up to 100%, a bare 0.5 is one more, and a bare 50 may have lost its sign.
    double largest =
        sign != '%'
            ? Double.POSITIVE_INFINITY
            : rows.stream()
                .filter(row -> row.sign(position) == sign)
                .mapToDouble(row -> Math.abs(row.anyNumber(position)))
                .reduce(1, Math::max);
    for (Row row : rows) {
      char own = row.sign(position);
      if (own != 0 && own != sign) {
        return Optional.of(
            row.error(
                position,
                Text.quoted(row.text(position))
                    + " is in another currency or unit than "
                    + model
                    + ". Convert them all to one."));
      }
      if (own == 0
          && Math.abs(row.anyNumber(position)) > largest
          && Double.isFinite(row.anyNumber(position))) {
        return Optional.of(
            row.error(
                position,
                Text.quoted(row.text(position))
                    + " has no percent sign, but "
                    + model
                    + " has. Write them all alike."));
      }
    }
    return Optional.empty();
  }
}
