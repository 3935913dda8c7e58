package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Fields;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Reads a table whose rows all have the same number of fields, and says what it passes over. */
final class TableReader implements RecordReader {
  private final String name;
  private final Remarks remarks;
  private final Records records;
  private final Fields fields = new Fields();
  private final TableTop top;
  private final Header header;
  private final List<Notation> notations;
  private final int firstOfTitles;
  private @Nullable Totals totals;

  private static char separator(OpenFile file) throws IOException {
    Optional<Character> named = file.source().dialect().separator();
    if (file.source().format().equals(Optional.of(Format.TSV)) || named.isPresent()) {
      return named.orElse('\t');
    }
    List<String> lines = file.start().lines();
    char found = Separators.of(lines).orElse(',');
    boolean clear = lines.size() > 1 && lines.stream().allMatch(line -> line.indexOf(found) >= 0);
    return !clear
            && file.source().format().isEmpty()
            && Set.of("tsv", "tab").contains(file.ending())
        ? '\t'
        : found;
  }

  TableReader(OpenFile file) throws IOException {
    char separator = separator(file);
    this.name = file.name();
    this.remarks = file.remarks();
    TextStart start = file.start();
    Records first =
        Records.of(name, new Lines(name, new StringReader(start.text())), separator, false);
    List<Sampled> sample =
        Sampled.from(first, start.cut(), file.source().dialect().skippedLines().orElse(0));
    if (sample.isEmpty()) {
      throw new InputException(name + " is empty. Give a file with at least one row.");
    }
    // R leaves its row names without a title. It quotes them, unless it writes for the eye.
    boolean mayNameRows = Character.isWhitespace(separator) || start.firstData().startsWith("\"");
    this.top = TableTop.of(file, sample, mayNameRows);
    NotationGuess found =
        new NotationGuess(
            top.headings().stream().map(Heading::name).toList(),
            sample.stream()
                .filter(row -> row.line() >= top.firstLine() && row.values().size() == top.fields())
                .toList(),
            file.source(),
            separator,
            file.earlierChoices());
    found.report(remarks);
    this.notations = found.byColumn();
    this.header =
        Header.of(
                name,
                separator == '\t' ? Format.TSV : Format.CSV,
                top.titles().isEmpty() || file.source().byPosition()
                    ? Header.Shape.UNTITLED_TABLE
                    : Header.Shape.TABLE,
                top.headings())
            .withChoices(found.choices());
    this.firstOfTitles = String.join("", top.titles()).strip().chars().findFirst().orElse(-1);
    this.records = Records.of(name, file.lines(), separator, first.escapesQuotes());
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public List<Notation> notations() {
    return notations;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    if (totals == null) {
      totals = new Totals(notations, table);
    }
    while (records.next(fields)) {
      if (fields.line() < top.firstLine() || (fields.size() == 1 && fields.get(0).equals("```"))) {
        continue;
      }
      boolean empty = fields.firstVisible(0) < 0;
      if (empty && fields.size() <= 1) {
        // A blank line is how a row of one column is empty, and in a wider table it is no row.
        if (top.fields() == 1) {
          table.addBlank(place(), Optional.empty());
        }
        continue;
      }
      if (empty) {
        table.addEmptyRow(name);
      } else if (fields.size() > 1 && fields.firstVisible(0) == firstOfTitles && isHeader()) {
        remarks.count("Passed over ", "repeated header", " in " + name + ".");
        table.addEmpty();
      } else if (totals.areIn(fields, table)) {
        remarks.note("Passed over the totals in " + place() + ".");
        table.addEmpty();
      } else {
        checkWidth();
        table.add(name, fields);
      }
      return true;
    }
    return false;
  }

  private boolean isHeader() {
    return fields.get(0).equals(top.titles().get(0)) && fields.toList().equals(top.titles());
  }

  private Place place() {
    return new Place(name, fields.line());
  }

  private void checkWidth() {
    int width = header.names().size();
    if (fields.size() < width || fields.size() > top.fields() || fields.firstVisible(width) >= 0) {
      throw place()
          .bad(
              "the row has "
                  + Numbers.count(fields.size(), "field", "fields")
                  + ", but the first has "
                  + width
                  + ". Give every row the same number, and quote any field that holds the separator (",
              Remedies.SEPARATOR,
              ").");
    }
  }
}
