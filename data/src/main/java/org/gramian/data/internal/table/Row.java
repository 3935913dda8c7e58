package org.gramian.data.internal.table;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.internal.cell.Amounts;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One record of a table.
 *
 * @param position from 0, among all the table's records
 */
public record Row(Table table, int position) {
  /** Returns its number in the source, from 1. */
  public long recordNumber() {
    return table.recordNumber(position);
  }

  public String text(int column) {
    return table.column(column).text(position);
  }

  private @Nullable Object content(int column) {
    return table.column(column).content(position);
  }

  /** Returns what a cell stands for as a number, which may be infinite, or NaN if it is none. */
  public double anyNumber(int column) {
    if (table.hasWholePercents() && sign(column) == '%' && content(column) instanceof Value value) {
      return value.notation.parse(Amounts.withoutPercentSign(value.text));
    }
    return table.column(column).number(position);
  }

  /** Returns a cell's finite number, or NaN if it is missing. */
  public double number(int column) {
    double number = anyNumber(column);
    if (Double.isFinite(number) || Cells.isMissingNumber(text(column))) {
      return number;
    }
    Optional<Message> ambiguity = ambiguity(column);
    if (ambiguity.isPresent()) {
      throw error(column, ambiguity.get());
    }
    throw Double.isNaN(number)
        ? bad(column, Text.quoted(text(column)), " is not a number. Correct it.")
        : notFinite(column);
  }

  public BadRecord notFinite(int column) {
    return bad(
        column,
        Text.quoted(text(column)),
        Notation.isInfinity(text(column))
            ? " is not a finite number. Correct it, or leave it empty if it is unknown."
            : " is too large for a double. Correct it.");
  }

  /** Says why a cell could be either of two numbers, if it could. */
  public Optional<Message> ambiguity(int column) {
    return content(column) instanceof Value value
        ? value.notation.ambiguity(value.text)
        : Optional.empty();
  }

  /** Returns the currency or percent sign of a number, or zero. */
  public char sign(int column) {
    return content(column) instanceof Value value && Double.isFinite(value.number)
        ? Amounts.sign(value.text)
        : 0;
  }

  /** Returns the vector of a LIBSVM file or a kernel matrix. */
  public Vector vector() {
    return vector(Header.FEATURES_POSITION);
  }

  /** Returns a cell that came as a vector, or that holds index:value pairs. */
  public Vector vector(int column) {
    return structure(column, Vector.class, Cells::vector);
  }

  /** Returns a cell that came as a graph. */
  public Graph graph(int column) {
    return structure(
        column,
        Graph.class,
        text -> {
          throw new InputException(
              "the model takes a graph here. Give a TU data set, GraphML or a Graph.");
        });
  }

  /** Returns a cell's tree or graph. It is parsed once, however many folds and kernels ask. */
  public <S> S structure(int column, Class<S> type, Function<String, S> parser) {
    Object content = content(column);
    if (content instanceof Value value && type.isInstance(value.parsed)) {
      return type.cast(Objects.requireNonNull(value.parsed));
    }
    S parsed = freshStructure(column, type, parser);
    if (content instanceof Value value) {
      value.parsed = parsed;
    }
    return parsed;
  }

  /** Returns the same by a parser other than the usual one, whose result is not kept. */
  public <S> S freshStructure(int column, Class<S> type, Function<String, S> parser) {
    Object content = content(column);
    if (type.isInstance(content)) {
      return type.cast(Objects.requireNonNull(content));
    }
    String text = present(column);
    try {
      return parser.apply(text);
    } catch (InputException e) {
      throw bad(column, e.message());
    }
  }

  /** Returns the text of a cell that must have a value. */
  public String present(int column) {
    String text = text(column);
    if (Cells.isMissing(text)) {
      throw missing(column);
    }
    return text;
  }

  public BadRecord missing(int column) {
    String shown = text(column).isEmpty() ? "" : " (" + text(column) + ")";
    return bad(column, "the value is missing" + shown + ". Fill it in, or remove the row.");
  }

  public Place place() {
    return table.place(position);
  }

  /** Returns the error for a value that spoils this row alone. */
  public BadRecord bad(int column, Object... pieces) {
    return new BadRecord(at(column, pieces), place().line());
  }

  /** Returns the error for a value that puts its whole column in doubt. */
  public InputException error(int column, Object... pieces) {
    return new InputException(at(column, pieces));
  }

  private Message at(int column, Object... pieces) {
    return Message.of(
        place(),
        ", column ",
        Text.quoted(table.header().names().get(column)),
        ": ",
        Message.of(pieces));
  }
}
