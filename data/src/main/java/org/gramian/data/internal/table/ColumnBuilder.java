package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.io.Decoding;

/** Parses the cells of a {@link Column} as they come. */
final class ColumnBuilder {
  /** So many digits go to a double and back unchanged. */
  private static final int EXACT_DIGITS = 15;

  static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Notation notation = Notation.PLAIN;
  private char decimalMark = '.';
  private Doubles cells = new Doubles();
  private byte[] forms = new byte[1];
  private List<Object> contents = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private double sum;
  private boolean unreadable;

  void writtenIn(Notation own) {
    notation = own;
    decimalMark = own.certainMark().orElse(Decoding.UNREADABLE);
    positions.clear();
  }

  /** Takes a text, a Double, a vector, a tree or a graph. */
  void add(Object value) {
    if (value instanceof String text) {
      // Long texts are no numbers, and are spared the copy.
      if (text.length() > 2 * EXACT_DIGITS || !addNumber(text.toCharArray(), 0, text.length())) {
        addText(text);
      }
    } else if (value instanceof Double number) {
      add(Column.MEASURED, number);
    } else {
      add(Column.STRUCTURE, contents.size());
      contents.add(value);
    }
  }

  void add(char[] text, int start, int end) {
    int from = start;
    int to = end;
    while (from < to && text[from] == ' ') {
      from++;
    }
    while (from < to && text[to - 1] == ' ') {
      to--;
    }
    if (!addNumber(text, from, to)) {
      addText(new String(text, from, to - from));
    }
  }

  void addCopy(Column from, int row) {
    Object content = from.content(row);
    if (content == null) {
      add(from.forms()[row], from.cells().get(row));
      return;
    }
    int position = contents.size();
    if (content instanceof Value value) {
      int known = positions.computeIfAbsent(value.text, text -> contents.size());
      position =
          known < position && ((Value) contents.get(known)).notation.equals(value.notation)
              ? known
              : position;
    }
    if (position == contents.size()) {
      contents.add(content);
    }
    add(from.forms()[row], position);
  }

  /** Adds a number whose spelling its form can tell or does not matter, and says whether it did. */
  private boolean addNumber(char[] text, int from, int to) {
    int first = from < to && text[from] == '-' ? from + 1 : from;
    long digits = 0;
    int mark = -1;
    int at = first;
    for (; at < to; at++) {
      char c = text[at];
      if (c >= '0' && c <= '9') {
        digits = 10 * digits + c - '0';
      } else if (c == decimalMark && mark < 0) {
        mark = at;
      } else {
        break;
      }
    }
    int whole = (mark < 0 ? at : mark) - first;
    int decimals = mark < 0 ? 0 : at - mark - 1;
    if (whole == 0 || (whole > 1 && text[first] == '0') || (mark >= 0 && decimals == 0)) {
      return false;
    }
    if (at == to && whole + decimals <= EXACT_DIGITS) {
      // Both are exact, so the quotient is the nearest double.
      double size = (double) digits / POWERS_OF_TEN[decimals];
      add((byte) (decimals + (decimalMark == ',' ? Column.COMMA : 0)), first > from ? -size : size);
      return true;
    }
    double measured = mark >= 0 && decimalMark == '.' ? Decimals.parse(text, from, to) : Double.NaN;
    if (Double.isFinite(measured)) {
      add(Column.MEASURED, measured);
    }
    return Double.isFinite(measured);
  }

  private void addText(String text) {
    Integer position = positions.get(text);
    if (position == null) {
      position = contents.size();
      contents.add(new Value(Cells.tidied(text), notation));
      if (text.indexOf(Decoding.UNREADABLE) < 0) {
        positions.put(text, position);
      } else {
        unreadable = true;
      }
    }
    add(Column.TEXT, position);
    double number = ((Value) contents.get(position)).number;
    sum += Double.isFinite(number) ? number : 0;
  }

  private void add(byte form, double cell) {
    int row = cells.size();
    if (row == forms.length) {
      forms = Arrays.copyOf(forms, row + Math.max(1, row / 2));
    }
    forms[row] = form;
    cells.add(cell);
    sum += form <= Column.MEASURED ? cell : 0;
  }

  /** Returns the sum of all its numbers, over all the columns that it has built. */
  double sum() {
    return sum;
  }

  /** Says whether a cell since the last call had bytes that are not text. */
  boolean sawUnreadable() {
    boolean saw = unreadable;
    unreadable = false;
    return saw;
  }

  /** Returns the cells so far, and goes on with none. */
  Column build() {
    Column column = new Column(cells, forms, contents);
    cells = new Doubles();
    forms = new byte[1];
    contents = new ArrayList<>();
    positions.clear();
    return column;
  }
}
