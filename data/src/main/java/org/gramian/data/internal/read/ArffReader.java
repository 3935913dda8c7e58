package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads Weka's ARFF, with dense or sparse rows. */
final class ArffReader implements RecordReader {
  private final String name;
  private final Lines lines;
  private final List<ArffAttribute> attributes = new ArrayList<>();
  private final Header header;

  static boolean marks(OpenFile file) throws IOException {
    for (String line : file.start().lines()) {
      if (!line.startsWith("%")) {
        return line.strip().startsWith("@")
            && line.strip().matches("(?is)@(relation|attribute)\\s.*");
      }
    }
    return false;
  }

  ArffReader(OpenFile file) throws IOException {
    this.name = file.name();
    this.lines = file.lines();
    try {
      readDeclarations();
    } catch (BadRecord notToBeSkipped) {
      throw new InputException(notToBeSkipped.message(), notToBeSkipped);
    }
    this.header =
        Header.of(
            name,
            Format.ARFF,
            Header.Shape.TABLE,
            attributes.stream()
                .map(own -> new Heading(own.name(), Role.FEATURE, own.type(), true))
                .toList());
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
          throw words.bad(
              "two attributes are named " + Text.quoted(attribute.name()) + ". Rename one.");
        }
        attributes.add(attribute);
      } else if (!keyword.equals("@relation")) {
        throw words.bad(
            "expected @relation, @attribute or after those @data. Correct the line, or name another ",
            Remedies.FORMAT,
            ".");
      }
      if (attributes.size() > Limits.COLUMNS) {
        throw Limits.tooManyColumns(name, lines.number());
      }
    }
    throw new InputException(name + " has no @data line. Put one before the rows.");
  }

  private @Nullable ArffWords nextLine() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      // A declaration that was pasted from a page may have hard spaces alone.
      boolean pasted = line.startsWith("@") && line.indexOf(' ') < 0;
      ArffWords words = new ArffWords(pasted ? line.replace('\u00a0', ' ') : line, lines.place());
      if (line.indexOf(Decoding.UNREADABLE) >= 0) {
        throw words.bad(Decoding.NOT_TEXT);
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
  public boolean readInto(TableBuilder table) throws IOException {
    ArffWords words = nextLine();
    if (words == null) {
      return false;
    }
    List<String> cells = words.take('{') ? sparse(words) : dense(words);
    if (words.hasMore()) {
      throw words.bad(
          "the row goes on after its "
              + Numbers.count(attributes.size(), "value", "values")
              + ". Quote values with spaces, and put a row's weight in an attribute (",
          Remedies.WEIGHT,
          ").");
    }
    table.add(words.place(), cells);
    return true;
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
            throw words.bad(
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
                    words.bad(
                        Text.quoted(value)
                            + " is not what attribute "
                            + Text.quoted(attribute.name())
                            + " is declared to hold. Correct one of them."));
  }
}
