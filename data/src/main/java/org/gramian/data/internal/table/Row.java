package org.gramian.data.internal.read;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One record of a file. Its cells share one string, since a string for each would take ten times
 * the size of the file.
 */
public final class Row {

  private final Place place;
  private final String cells;
  private final int[] ends;

  /** By column, and empty if all are plain. */
  private final List<Notation> notations;

  /** By column, what came as an object or has been parsed into one. Each is immutable. */
  private @Nullable Object @Nullable [] contents;

  /**
   * Makes a row.
   *
   * @param values strings, which lose the spaces around them, or else vectors, trees or graphs
   */
  public Row(Place place, List<?> values) {
    this(place, values, List.of());
  }

  Row(Place place, List<?> values, List<Notation> notations) {
    this.notations = notations;
    this.place = place;
    this.ends = new int[values.size()];
    StringBuilder joined = new StringBuilder();
    for (int column = 0; column < ends.length; column++) {
      if (values.get(column) instanceof String text) {
        joined.append(Cells.tidied(text));
      } else {
        keep(column, values.get(column));
      }
      ends[column] = joined.length();
    }
    this.cells = joined.toString();
  }

  private void keep(int column, Object content) {
    @Nullable Object[] all = contents;
    if (all == null) {
      all = new Object[ends.length];
    }
    all[column] = content;
    contents = all;
  }

  private @Nullable Object kept(int column) {
    @Nullable Object[] all = contents;
    return all == null ? null : all[column];
  }

  private Object value(int column) {
    int start = column == 0 ? 0 : ends[column - 1];
    Object content = start == ends[column] ? kept(column) : null;
    return content != null ? content : cells.substring(start, ends[column]);
  }

  public String text(int column) {
    return value(column).toString();
  }

  /** Returns a cell's number, or NaN if it is missing. */
  public double number(int column, String name) {
    String text = text(column);
    double value = notation(column).parse(text);
    if (Double.isFinite(value) || Cells.isMissingNumber(text)) {
      return value;
    }
    Optional<String> ambiguity = notation(column).ambiguity(text);
    if (ambiguity.isPresent()) {
      throw error(name, ambiguity.get());
    }
    String cause = Double.isNaN(value) ? " is not a number." : " is too large for a double.";
    throw bad(name, Text.quoted(text) + cause + " Correct it.");
  }

  public Notation notation(int column) {
    return column < notations.size() ? notations.get(column) : Notation.PLAIN;
  }

  /** Returns the vector of a LIBSVM file or a kernel matrix. */
  public Vector vector() {
    if (ends.length > Header.FEATURES_POSITION
        && kept(Header.FEATURES_POSITION) instanceof Vector vector) {
      return vector;
    }
    throw error("this is a row of a table, but the model takes LIBSVM vectors.");
  }

  /** Returns a cell that came as a vector, or that holds index:value pairs. */
  public Vector vector(int column, String name) {
    return structure(column, name, Vector.class, Cells::vector);
  }

  /** Returns a cell that came as a graph. */
  public Graph graph(int column) {
    return (Graph) value(column);
  }

  /** Returns a cell's tree or graph. It is parsed once, however many folds and kernels ask. */
  public <S> S structure(int column, String name, Class<S> type, Function<String, S> parser) {
    Object known = kept(column);
    if (type.isInstance(known)) {
      return type.cast(Objects.requireNonNull(known));
    }
    String text = present(column, name);
    try {
      S parsed = parser.apply(text);
      if (value(column) instanceof String) {
        keep(column, parsed);
      }
      return parsed;
    } catch (InputException e) {
      throw bad(name, String.valueOf(e.getMessage()));
    }
  }

  /** Returns the text of a cell that must have a value. */
  public String present(int column, String name) {
    String text = text(column);
    if (Cells.isMissing(text)) {
      throw missing(column, name);
    }
    return text;
  }

  public BadRecord missing(int column, String name) {
    String shown = text(column).isEmpty() ? "" : " (" + text(column) + ")";
    return bad(name, "the value is missing" + shown + ". Fill it in, or remove the row.");
  }

  /** Returns a measure of the row's memory. */
  long size() {
    long size = cells.length();
    for (int column = 0; column < ends.length; column++) {
      Object content = kept(column);
      size +=
          content instanceof Graph graph
              ? graph.nodes() + (long) graph.edges()
              : content instanceof Vector vector ? vector.entries() : 0;
    }
    return size;
  }

  Row withCell(String text) {
    return new Row(
        place,
        Stream.concat(IntStream.range(0, ends.length).mapToObj(this::value), Stream.of(text))
            .toList(),
        notations);
  }

  /** Returns the error for a value that spoils this row alone. */
  public BadRecord bad(String column, String message) {
    return new BadRecord(place + ", column " + Text.quoted(column) + ": " + message, place.line());
  }

  public InputException error(String column, String message) {
    return new InputException(place + ", column " + Text.quoted(column) + ": " + message);
  }

  public InputException error(String message) {
    return new InputException(place + ": " + message);
  }
}
