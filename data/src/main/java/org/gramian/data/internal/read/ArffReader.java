package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads Weka's ARFF, with dense or sparse rows. */
final class ArffReader implements RowReader {
  private final String name;
  private final TextLines lines;
  private final List<ArffAttribute> attributes = new ArrayList<>();
  private final Header header;

  ArffReader(String name, Reader text, Remarks remarks) throws IOException {
    this.name = name;
    this.lines = new TextLines(text);
    try {
      readDeclarations();
    } catch (BadRecord notToBeSkipped) {
      throw new InputException(String.valueOf(notToBeSkipped.getMessage()), notToBeSkipped);
    }
    for (ArffAttribute attribute : attributes) {
      if (attribute.type().equals(Optional.of(ColumnType.CATEGORY))) {
        Cells.MISSING.stream()
            .filter(word -> !word.equals("?") && attribute.cell().apply(word).isPresent())
            .forEach(
                word ->
                    remarks.note(
                        "The value "
                            + Text.quoted(word)
                            + " of "
                            + Text.quoted(attribute.name())
                            + " counts as missing. Rename it to keep it apart from ?."));
      }
    }
    Map<String, ColumnType> types = new HashMap<>();
    attributes.forEach(
        attribute -> attribute.type().ifPresent(type -> types.put(attribute.name(), type)));
    this.header =
        new Header(
            name,
            Format.ARFF,
            attributes.stream().map(ArffAttribute::name).toList(),
            Optional.empty(),
            Map.of(),
            types);
  }

  private void readDeclarations() throws IOException {
    Set<String> names = new HashSet<>();
    for (ArffWords words = nextLine(); words != null; words = nextLine()) {
      String keyword = words.word().toLowerCase(Locale.ROOT);
      if (keyword.equals("@data") && !attributes.isEmpty()) {
        return;
      } else if (keyword.equals("@attribute")) {
        ArffAttribute attribute = ArffAttribute.of(words);
        if (!names.add(attribute.name())) {
          throw words
              .place()
              .bad("two attributes are named " + Text.quoted(attribute.name()) + ". Rename one.");
        }
        attributes.add(attribute);
      } else if (!keyword.equals("@relation")) {
        throw words
            .place()
            .bad(
                "expected @relation, @attribute or after those @data. Correct the line, or name another --format.");
      }
      if (attributes.size() > Limits.COLUMNS) {
        throw Limits.tooManyColumns(name, lines.number());
      }
    }
    throw new InputException(name + " has no @data line. Put one before the rows.");
  }

  private @Nullable ArffWords nextLine() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      ArffWords words = new ArffWords(line, new Place(name, lines.number()));
      if (line.indexOf(Encodings.UNREADABLE) >= 0) {
        throw words.place().bad(Encodings.NOT_TEXT);
      }
      if (words.hasMore()) {
        return words;
      }
    }
    return null;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    ArffWords words = nextLine();
    if (words == null) {
      return null;
    }
    List<String> cells = words.take('{') ? sparse(words) : dense(words);
    if (words.hasMore()) {
      throw words
          .place()
          .bad(
              "the row goes on after its "
                  + Numbers.count(attributes.size(), "value", "values")
                  + ". Quote values with spaces, and put a row's weight in an attribute (--weight).");
    }
    return new Row(words.place(), cells);
  }

  private List<String> dense(ArffWords words) {
    List<String> cells = new ArrayList<>();
    for (ArffAttribute attribute : attributes) {
      cells.add(cell(attribute, words));
      words.take(',');
    }
    return cells;
  }

  private List<String> sparse(ArffWords words) {
    List<String> cells = new ArrayList<>(attributes.stream().map(ArffAttribute::zero).toList());
    BitSet given = new BitSet();
    words.inBraces(
        () -> {
          String word = words.word();
          int index = word.matches("\\d{1,9}") ? Integer.parseInt(word) : cells.size();
          if (index >= cells.size() || given.get(index)) {
            throw words
                .place()
                .bad(
                    "the index "
                        + Text.quoted(word)
                        + " is given twice, or is not from 0 to "
                        + (cells.size() - 1)
                        + ". Correct it.");
          }
          given.set(index);
          cells.set(index, cell(attributes.get(index), words));
        });
    return cells;
  }

  private static String cell(ArffAttribute attribute, ArffWords words) {
    String value = words.word();
    return value.equals("?")
        ? ""
        : attribute
            .cell()
            .apply(value)
            .orElseThrow(
                () ->
                    words
                        .place()
                        .bad(
                            Text.quoted(value)
                                + " is not what attribute "
                                + Text.quoted(attribute.name())
                                + " is declared to hold. Correct one of them."));
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
