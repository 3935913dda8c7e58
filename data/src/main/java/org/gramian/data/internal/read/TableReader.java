package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Reads a table whose rows all have the same number of fields, and says what it passes over. */
final class TableReader implements RowReader {
  /** The layout and the notation are found from this many rows, or fewer if they are large. */
  private static final int SAMPLE_ROWS = 1000;

  private static final int SAMPLE_CHARACTERS = 1 << 20;
  private static final Pattern TOTAL =
      Pattern.compile("(?iu)(grand )?totals?:?|sum|summe|gesamt|totale|totaal");

  private final String name;
  private final Records records;
  private final Remarks remarks;
  private final Deque<Records.Fields> ahead = new ArrayDeque<>();
  private final Header header;
  private final int fields;
  private final List<Notation> notations;
  private final List<String> titles;
  private boolean sawTotal;

  TableReader(
      String name,
      Format format,
      Sniffer sniffer,
      Source source,
      Map<String, String> earlierChoices,
      Remarks remarks)
      throws IOException {
    this.name = name;
    this.remarks = remarks;
    char separator = format == Format.TSV ? '\t' : sniffer.separator();
    this.records =
        separator == '\t'
            ? new TsvRecords(sniffer.text())
            : separator == ' '
                ? new SpacedRecords(sniffer.text())
                : new CsvRecords(name, sniffer.text(), separator);
    OptionalInt skipped = source.dialect().skippedLines();
    sample(skipped.orElse(0));
    List<Records.Fields> filled =
        ahead.stream().filter(record -> !isBlank(record.values())).toList();
    if (filled.isEmpty()) {
      throw new InputException(name + " is empty. Give a file with at least one row.");
    }
    // R leaves its row names without a title. It quotes them, unless it writes for the eye.
    boolean mayNameRows = Character.isWhitespace(separator) || sniffer.firstData().startsWith("\"");
    TableTop top = TableTop.of(name, filled, source.hasHeader(), skipped.isEmpty(), mayNameRows);
    long firstLine = filled.get(top.above()).line();
    ahead.removeIf(record -> record.line() < firstLine + (source.hasHeader() ? 1 : 0));
    if (top.above() > 0) {
      remarks.note(
          "The table in "
              + name
              + " starts at line "
              + firstLine
              + ", and the lines above are passed over (--skip-lines).");
    }
    if (top.namesRows()) {
      remarks.note(
          "The rows of "
              + name
              + " have one field more than the header, so the first is taken as a column \"1\" of row names (--id, --ignore).");
    }
    this.fields = top.fields();
    this.titles = source.hasHeader() ? filled.get(top.above()).values() : List.of();
    NotationGuess found =
        new NotationGuess(
            top.names(),
            ahead.stream()
                .map(Records.Fields::values)
                .filter(values -> values.size() == fields)
                .toList(),
            source,
            separator,
            earlierChoices);
    found.report(remarks);
    this.notations = found.byColumn();
    this.header =
        new Header(name, format, top.names(), Optional.empty(), found.choices(), Map.of());
  }

  private void sample(int skippedLines) throws IOException {
    long characters = 0;
    while (ahead.size() < SAMPLE_ROWS && (characters < SAMPLE_CHARACTERS || ahead.size() < 3)) {
      Records.Fields record = read();
      if (record == null) {
        return;
      }
      if (record.line() > skippedLines) {
        ahead.add(record);
        characters += record.values().stream().mapToLong(field -> field.length() + 1L).sum();
      }
    }
  }

  private Records.@Nullable Fields read() throws IOException {
    Records.Fields record = records.next();
    for (String field : record == null ? List.<String>of() : record.values()) {
      if (field.indexOf(Encodings.UNREADABLE) >= 0) {
        throw new InputException(
            new Place(name, Objects.requireNonNull(record).line()) + ": " + Encodings.NOT_TEXT);
      }
    }
    return record;
  }

  private static boolean isBlank(List<String> values) {
    for (String value : values) {
      if (!value.isBlank()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (Records.Fields record = take(); record != null; record = take()) {
      if (!passesOver(record)) {
        return row(record);
      }
    }
    return null;
  }

  private Records.@Nullable Fields take() throws IOException {
    return ahead.isEmpty() ? read() : ahead.remove();
  }

  private boolean passesOver(Records.Fields record) throws IOException {
    List<String> values = record.values();
    if (isBlank(values)) {
      // In a table of one column, a blank line may be a missing value.
      if (values.size() == fields) {
        remarks.count(
            "Passed over ", "empty row", " in " + name + ". Write NA in a field to keep its row.");
      }
      return true;
    }
    if (values.size() > 1 && values.equals(titles)) {
      remarks.count("Passed over ", "repeated header", " in " + name + ".");
      return true;
    }
    if (TOTAL.matcher(values.get(0).strip()).matches() && fields > 1) {
      boolean first = !sawTotal;
      sawTotal = true;
      if (first && isAtEnd()) {
        remarks.note(
            "Passed over the totals in "
                + new Place(name, record.line())
                + ". Move the row up if it is data.");
        return true;
      }
    }
    return values.size() == 1 && values.get(0).equals("```");
  }

  private boolean isAtEnd() throws IOException {
    while (ahead.stream().allMatch(record -> isBlank(record.values()))
        && ahead.size() < SAMPLE_ROWS) {
      Records.Fields record = read();
      if (record == null) {
        return true;
      }
      ahead.add(record);
    }
    return false;
  }

  private Row row(Records.Fields record) {
    Place place = new Place(name, record.line());
    List<String> values = record.values();
    int width = header.names().size();
    if (values.size() < width
        || !isBlank(values.subList(width, values.size()))
        || values.size() > fields) {
      throw place.bad(
          "the row has "
              + Numbers.count(values.size(), "field", "fields")
              + ", but the first has "
              + width
              + ". Give every row the same number, and quote any field that holds the separator (--separator).");
    }
    return new Row(place, values.subList(0, width), notations);
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
