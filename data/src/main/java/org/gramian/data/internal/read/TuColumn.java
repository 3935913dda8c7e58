package org.gramian.data.internal.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.gramian.InputException;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.table.Place;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** One file of a TU data set, line by line. Line i describes item i, so none may be blank. */
final class TuColumn {
  private final String name;
  private final Lines lines;
  private final int count;
  private int position;

  TuColumn(TuFiles.Member file) throws IOException {
    byte[] bytes = file.bytes();

    int end = bytes.length;
    while (end > 0 && Character.isWhitespace(bytes[end - 1])) {
      end--;
    }
    this.name = file.name();
    int found = 0;
    for (Lines all = lines(name, bytes, end); all.advance(); ) {
      found++;
    }
    this.count = found;
    this.lines = lines(name, bytes, end);
  }

  private static Lines lines(String name, byte[] bytes, int end) {
    return new Lines(
        name,
        new InputStreamReader(new ByteArrayInputStream(bytes, 0, end), StandardCharsets.UTF_8));
  }

  int count() {
    return count;
  }

  private void requireCount(int expected, String items) {
    if (count != expected) {
      throw new InputException(
          name
              + " has "
              + Numbers.count(count, "line", "lines")
              + ", but the number of "
              + items
              + " is "
              + Numbers.grouped(expected)
              + ". Give one line for each.");
    }
  }

  /** Returns the cells of all the lines, of which each has equally many. */
  private <V> List<V> split(int expected, String items, Function<List<String>, V> reading)
      throws IOException {
    requireCount(expected, items);
    List<V> all = new ArrayList<>(count);
    for (int width = -1; lines.advance(); ) {
      List<String> cells =
          Arrays.stream(lines.current().split(",", -1)).map(String::strip).toList();
      if (width >= 0 && cells.size() != width) {
        throw new InputException(
            lines.place()
                + " has "
                + Numbers.count(cells.size(), "value", "values")
                + ", and the first line has "
                + width
                + ". Give each line as many.");
      }
      width = cells.size();
      all.add(reading.apply(cells));
    }
    return all;
  }

  List<List<String>> cells(int expected, String items) throws IOException {
    return split(expected, items, cells -> cells);
  }

  /** Returns the numbers on each line, with NaN for a missing one. */
  List<double[]> reals(int expected, String items) throws IOException {
    return split(
        expected,
        items,
        cells -> cells.stream().mapToDouble(cell -> real(cell, lines.place())).toArray());
  }

  static double real(String text, Place place) {
    double value = Decimals.parse(text);
    if (!Double.isFinite(value) && !Cells.isMissingNumber(text)) {
      throw place.bad(
          "the attribute "
              + Text.quoted(text)
              + " is not a finite number. Correct it, or leave it empty.");
    }
    return Double.isFinite(value) ? value : Double.NaN;
  }

  /** Returns all the lines without their spaces. Equal ones are the same object. */
  List<String> texts(int expected, String items) throws IOException {
    requireCount(expected, items);
    Map<String, String> known = new HashMap<>();
    List<String> texts = new ArrayList<>(count);
    while (lines.advance()) {
      texts.add(known.computeIfAbsent(lines.current(), text -> text.replace(" ", "").strip()));
    }
    return texts;
  }

  /** Returns the numbers on all the lines, less one. Each must be from 1 to {@code most}. */
  int[] numbers(int perLine, int most, String what) throws IOException {
    int[] numbers = new int[Math.multiplyExact(perLine, count)];
    for (int next = 0; lines.advance(); ) {
      position = lines.start();
      for (int k = 0; k < perLine; k++) {
        long number = number();
        if (number < 1 || number > most || (k == perLine - 1 && position < lines.end())) {
          throw new InputException(
              lines.place()
                  + ": "
                  + Text.quoted(lines.current())
                  + " is not "
                  + what
                  + " from 1 to "
                  + Numbers.grouped(most)
                  + ". Correct it.");
        }
        numbers[next++] = (int) number - 1;
      }
    }
    return numbers;
  }

  /** Reads digits and the separators around them, and returns zero if there are none. */
  private long number() {
    char[] text = lines.buffer();
    skipSeparators();
    long number = 0;
    for (;
        position < lines.end()
            && text[position] >= '0'
            && text[position] <= '9'
            && number <= Integer.MAX_VALUE;
        position++) {
      number = 10 * number + text[position] - '0';
    }
    skipSeparators();
    return number;
  }

  private void skipSeparators() {
    char[] text = lines.buffer();
    while (position < lines.end()
        && (text[position] == ' ' || text[position] == ',' || text[position] == '\t')) {
      position++;
    }
  }

  Place place(int item) {
    return new Place(name, item + 1L);
  }
}
