package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/**
 * The columns of a source.
 *
 * @param choices how it was read, by the names of settings, where later files must be read alike
 */
public record Header(
    String source,
    Format format,
    Shape shape,
    List<Heading> headings,
    Names names,
    Map<String, String> choices) {
  public static final String LABEL = "label";
  public static final String FEATURES = "features";
  static final int FEATURES_POSITION = 1;

  /** What a source's records are like, whatever its format. */
  public enum Shape {
    /** Columns of the user's own, of which the last is the target unless another is named. */
    TABLE,
    /** The same without a header row, so that columns go by position. */
    UNTITLED_TABLE,
    /** A label and a vector. */
    VECTORS,
    /** A label and a row of a kernel matrix. */
    MATRIX,
    /** Named fields in no telling order, such as a molecule and what is known of it. */
    RECORDS
  }

  public static Header of(String source, Format format, Shape shape, List<Heading> headings) {
    return new Header(
        source,
        format,
        shape,
        List.copyOf(headings),
        new Names(headings.stream().map(Heading::name).toList()),
        Map.of());
  }

  public static Header ofTable(String source, List<String> names) {
    return of(source, Format.CSV, Shape.TABLE, names.stream().map(Heading::of).toList());
  }

  /** Returns the header of a label and a vector, which are followed by any more columns. */
  public static Header ofVectors(String source, Shape shape, Heading... more) {
    List<Heading> headings = new ArrayList<>();
    headings.add(Heading.of(LABEL).as(Role.TARGET));
    headings.add(Heading.of(FEATURES).holding(ColumnType.VECTOR));
    headings.addAll(List.of(more));
    return of(source, shape == Shape.MATRIX ? Format.MATRIX : Format.LIBSVM, shape, headings);
  }

  public Header withChoices(Map<String, String> made) {
    return new Header(source, format, shape, headings, names, made);
  }

  /** Returns the file's own spelling of a column's name, if it has that column. */
  public Optional<String> spelling(String name) {
    int position = names.looseIndexOf(name);
    return position < 0 ? Optional.empty() : Optional.of(names.get(position));
  }

  /**
   * Returns the number of columns, less any targets, weights and groups that the source supplies.
   */
  public int width() {
    return (int)
        headings.stream()
            .filter(own -> own.role() == Role.FEATURE || own.role() == Role.ID)
            .count();
  }

  public boolean hasVectors() {
    return shape == Shape.VECTORS || shape == Shape.MATRIX;
  }

  public boolean isTable() {
    return shape == Shape.TABLE || shape == Shape.UNTITLED_TABLE;
  }

  /** Returns the column to which the source itself gives a role. */
  public Optional<String> own(Role role) {
    return headings.stream().filter(own -> own.role() == role).findFirst().map(Heading::name);
  }

  /** Returns the type that the source itself gives a column. */
  public Optional<ColumnType> ownType(String name) {
    return headings.get(names.indexOf(name)).type();
  }

  /** Returns a column's position, or throws an error that says what it was wanted for. */
  public int find(String name, Object... purpose) {
    int column = names.looseIndexOf(name);
    if (column >= 0) {
      return column;
    }
    Message advice =
        shape == Shape.UNTITLED_TABLE
            ? Message.of("; if its first row names them, pass ", Remedies.HEADER, ".")
            : names.size() == 1
                ? Message.of(
                    "; if that is data, pass ",
                    Remedies.FORMAT,
                    ", ",
                    Remedies.SEPARATOR,
                    " or ",
                    Remedies.NO_HEADER,
                    ".")
                : Message.of(".");
    throw new InputException(
        Message.of(
            source + " has no column " + Text.quoted(name) + " ",
            Message.of(purpose),
            ". ",
            Text.nearest(name, names)
                .map(near -> "Did you mean " + Text.quoted(near) + "? ")
                .orElse(""),
            "Its columns are " + Text.listed(names),
            advice));
  }
}
