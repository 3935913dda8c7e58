package org.gramian.data.internal.table;

import java.math.BigDecimal;
import java.util.List;
import org.gramian.data.internal.cell.Cells;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one column, at nine bytes each. A plain number is a double and the form it was
 * written in, so that its spelling can be given back should the column hold classes or names. Any
 * other cell is the position of its content, which equal texts share.
 */
record Column(Doubles cells, byte[] forms, List<Object> contents) {
  /** A form below this is a plain number's count of decimals, plus this for a decimal comma. */
  static final int COMMA = 16;

  /** A number whose spelling is of no interest: one from memory, or a long fraction. */
  static final byte MEASURED = 2 * COMMA;

  static final byte TEXT = MEASURED + 1;
  static final byte STRUCTURE = TEXT + 1;

  /** Returns NaN for a cell that is no number. */
  double number(int row) {
    if (forms[row] <= MEASURED) {
      return cells.get(row);
    }
    return content(row) instanceof Value value ? value.number : Double.NaN;
  }

  /** Returns a {@link Value}, a structure, or null for a plain number. */
  @Nullable Object content(int row) {
    return forms[row] <= MEASURED ? null : contents.get((int) cells.get(row));
  }

  boolean hasStructures() {
    return contents.stream().anyMatch(content -> !(content instanceof Value));
  }

  boolean isPlain() {
    return contents.stream()
        .allMatch(content -> content instanceof Value value && Cells.isMissing(value.text));
  }

  String text(int row) {
    Object content = content(row);
    if (content != null) {
      return content instanceof Value value ? value.text : content.toString();
    }
    double number = cells.get(row);
    if (forms[row] == MEASURED) {
      return Numbers.exact(number);
    }
    int decimals = forms[row] % COMMA;
    long digits = Math.round(Math.abs(number) * ColumnBuilder.POWERS_OF_TEN[decimals]);
    String size = BigDecimal.valueOf(digits, decimals).toPlainString();
    return (Math.copySign(1, number) < 0 ? "-" : "")
        + (forms[row] < COMMA ? size : size.replace('.', ','));
  }
}
