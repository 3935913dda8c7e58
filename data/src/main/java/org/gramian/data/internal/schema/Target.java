package org.gramian.data.internal.schema;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Learner;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.table.EqualCells;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** The column to predict, and the classes that its cells stand for if it is read as classes. */
public final class Target {
  private final ColumnRef column;
  private final Lazy<Labels> classes;

  private Target(ColumnRef column, Supplier<Labels> classes) {
    this.column = column;
    this.classes = new Lazy<>(classes);
  }

  /** Returns the target of rows for a model with these classes. */
  public static Target of(ColumnRef column, Labels classes) {
    return new Target(column, () -> classes);
  }

  /** Returns the target of training rows. Declared classes are text, each as it is spelt. */
  static Target learned(ColumnRef column, List<Row> rows, boolean declared) {
    return new Target(
        column,
        () -> {
          if (declared) {
            return new Spellings(rows, column, text -> !text.isEmpty(), Label::of).apart();
          }
          Spellings spellings = spellings(column, rows);
          refuseClash(spellings, column, rows);
          return spellings.merged();
        });
  }

  static Spellings spellings(ColumnRef column, List<Row> rows) {
    return new Spellings(
        rows,
        column,
        row -> spelling(row, column.position()),
        text -> !Cells.isMissing(text),
        Label::of);
  }

  static void refuseClash(Spellings spellings, ColumnRef column, List<Row> rows) {
    Optional<List<Label>> clash = spellings.clash();
    if (clash.isPresent()) {
      Set<String> seen = new HashSet<>();
      Set<String> texts = clash.get().stream().map(Label::toString).collect(Collectors.toSet());
      for (Row row : rows) {
        String text = spelling(row, column.position());
        if (texts.contains(text) && seen.add(text) && seen.size() > 1) {
          throw row.error(column.position(), clashing(clash.get(), column.name()));
        }
      }
    }
  }

  private static Message clashing(List<Label> spellings, String column) {
    return Message.of(
        Text.listed(spellings)
            + " are one number, but may be different classes. Spell them alike, or pass ",
        Remedies.type(column, ColumnType.CATEGORY),
        " to keep them apart. For quantities, pass ",
        Remedies.with(Remedies.LEARNER, Learner.SVR),
        ".");
  }

  /** Returns how a training row spells its class, before all the classes are known. */
  public static String spelling(Row row, ColumnRef column, boolean declared) {
    String text = row.text(column.position());
    if (declared ? text.isEmpty() : Cells.isMissing(text)) {
      throw missing(row, column);
    }
    return declared ? text : spelling(row, column.position());
  }

  /** Returns the classes, given the rows of each such spelling. */
  public static Labels classes(Map<String, Integer> counts, String column, boolean declared) {
    Spellings spellings = new Spellings(counts, text -> true, Label::of);
    spellings
        .clash()
        .filter(unused -> !declared)
        .ifPresent(
            clash -> {
              throw new InputException(
                  Message.of("column " + Text.quoted(column) + ": ", clashing(clash, column)));
            });
    return declared ? spellings.apart() : spellings.merged();
  }

  /** A class such as 1,5 is the same as 1.5. */
  private static String spelling(Row row, int position) {
    String text = row.text(position);
    double number = row.anyNumber(position);
    return Double.isFinite(number)
            && number != Decimals.parse(text)
            && text.matches("-?[\\d.,]+")
            && !Notation.isDate(text)
        ? Numbers.exact(number)
        : text;
  }

  public ColumnRef column() {
    return column;
  }

  public String name() {
    return column.name();
  }

  public Labels classes() {
    return classes.get();
  }

  /** Returns the rows' classes. Known ones are the same objects, since there may be millions. */
  public List<Label> labels(List<Row> rows) {
    return new EqualCells(rows, column.position()).map(this::label);
  }

  public Map<Label, Integer> sizes(List<Row> rows) {
    return new EqualCells(rows, column.position()).count(this::label);
  }

  private Label label(Row row) {
    int position = classes().exactly(row.text(column.position()));
    if (position >= 0) {
      return classes().get(position);
    }
    return classes().named(spelling(row, column, false));
  }

  private static BadRecord missing(Row row, ColumnRef column) {
    String text = row.text(column.position());
    return text.isEmpty()
        ? row.missing(column.position())
        : row.bad(
            column.position(),
            "the value is missing ("
                + text
                + "). Fill it in or remove the row; if it names a class, train with ",
            Remedies.type(column.name(), ColumnType.CATEGORY),
            ".");
  }

  public double[] numbers(List<Row> rows) {
    return column.numbers(rows);
  }

  /** Throws the error that reading this row's number or class would. */
  public void check(Row row, boolean number) {
    if (number) {
      column.number(row);
    } else {
      label(row);
    }
  }
}
