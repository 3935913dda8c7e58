package org.gramian.data.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file. Its cells share one string, since a string for each would take ten times
 * the size of the file.
 */
public final class Row {
  private static final Set<String> MISSING =
      Set.of("", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL");

  private final String source;
  private final long line;
  private final String cells;
  private final int[] ends;
  private final @Nullable Vector vector;

  /**
   * Makes a row, with the spaces around each cell removed.
   *
   * @param line the line in the source, or zero if the row comes from no file
   * @param vector the content of the vector column, if there is one
   */
  public Row(String source, long line, List<String> texts, @Nullable Vector vector) {
    this.source = source;
    this.line = line;
    this.ends = new int[texts.size()];
    this.vector = vector;
    StringBuilder joined = new StringBuilder();
    for (int column = 0; column < ends.length; column++) {
      ends[column] = joined.append(texts.get(column).strip()).length();
    }
    this.cells = joined.toString();
  }

  public String text(int column) {
    return cells.substring(column == 0 ? 0 : ends[column - 1], ends[column]);
  }

  public static boolean isMissing(String text) {
    return MISSING.contains(text);
  }

  /** Returns a cell's number, or NaN if it is missing. */
  public double number(int column, String name) {
    String text = text(column);
    double value = Decimals.parse(text);
    if (Double.isFinite(value) || isMissing(text)) {
      return value;
    }
    String cause = Double.isNaN(value) ? " is not a number." : " is too large for a double.";
    throw error(name, Text.quoted(text) + cause + " Correct it.");
  }

  public Vector vector() {
    if (vector == null) {
      throw error("this is a row of a table, but the model takes LIBSVM vectors.");
    }
    return vector;
  }

  Row withCell(String text) {
    List<String> texts =
        new ArrayList<>(IntStream.range(0, ends.length).mapToObj(this::text).toList());
    texts.add(text);
    return new Row(source, line, texts, vector);
  }

  public InputException error(String column, String message) {
    return new InputException(place() + ", column " + Text.quoted(column) + ": " + message);
  }

  public InputException error(String message) {
    return new InputException(place() + ": " + message);
  }

  private String place() {
    return line > 0 ? source + ", line " + line : source;
  }
}
