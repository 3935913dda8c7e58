package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.MoleculeParser;
import org.gramian.data.Role;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Text;

/** Reads records of a connection table and data fields. The first records settle the columns. */
final class SdfReader implements RecordReader {
  private static final Pattern COUNTS_LINE = Pattern.compile("[ \\d]{6,}V[23]000 *");
  private static final int RECORDS_FOR_COLUMNS = 1000;
  private static final int LINES_BEFORE_COUNTS = 3;
  private static final Pattern FIELD_NAME = Pattern.compile("<([^>]*)>");

  /**
   * Some writers leave out the blank line after a value. Only a header of just the usual parts can
   * then end it.
   */
  private static final Pattern FIELD_START =
      Pattern.compile(">[\\s\\d]*(DT\\d+\\s*)?(\\(.*?\\)\\s*)?<[^<>]*>[^<]*");

  private static final List<String> OWN_COLUMNS = List.of("title", "molecule");

  private final String name;
  private final Lines lines;
  private final Remarks remarks;
  private final Header header;
  private final Deque<Entry> ahead = new ArrayDeque<>();
  private long records;

  /** One record, with its connection table still to be parsed. */
  private record Entry(
      Place place, List<String> table, Map<String, String> fields, Optional<Object> fault) {}

  static boolean resembles(OpenFile file) throws IOException {
    return file.start().lines().stream()
        .limit(4)
        .anyMatch(line -> line.contains("000") && COUNTS_LINE.matcher(line).matches());
  }

  SdfReader(OpenFile file) throws IOException {
    this.name = file.name();
    this.lines = file.lines();
    this.remarks = file.remarks();
    Set<String> columns = new LinkedHashSet<>(OWN_COLUMNS);
    while (ahead.size() < RECORDS_FOR_COLUMNS && readAhead()) {
      columns.addAll(ahead.getLast().fields.keySet());
    }
    List<Heading> headings = new ArrayList<>(columns.stream().map(Heading::of).toList());
    headings.set(0, headings.get(0).as(Role.ID));
    headings.set(1, headings.get(1).holding(ColumnType.MOLECULE));
    this.header = Header.of(name, Format.SDF, Header.Shape.RECORDS, headings);
  }

  private boolean readAhead() throws IOException {
    List<String> all = new ArrayList<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!line.startsWith("$$$$")) {
        all.add(line);
      } else if (all.stream().allMatch(String::isBlank)) {
        all.clear();
      } else {
        break;
      }
    }
    if (all.stream().allMatch(String::isBlank)) {
      return false;
    }
    // The title may be blank too, so only the counts line tells how many blank lines are stray.
    int counts =
        IntStream.range(0, all.size())
            .filter(k -> COUNTS_LINE.matcher(all.get(k)).matches())
            .findFirst()
            .orElse(0);
    for (; counts > LINES_BEFORE_COUNTS && all.get(0).isBlank(); counts--) {
      all.remove(0);
    }
    ahead.add(entry(new Place(name, ++records, lines.number() - all.size()), all));
    return true;
  }

  private static Entry entry(Place place, List<String> all) {
    int end = 0;
    while (end < all.size() && !all.get(end).startsWith("M  END")) {
      end++;
    }
    if (end == all.size()) {
      return new Entry(
          place,
          all,
          Map.of(),
          Optional.of("the record has no line \"M  END\". Copy or export the file again."));
    }
    Map<String, String> fields = new LinkedHashMap<>();
    Optional<Object> fault = Optional.empty();
    String field = null;
    for (String line : all.subList(end + 1, all.size())) {
      Matcher label = FIELD_NAME.matcher(line);
      if (line.isBlank()) {
        field = null;
      } else if (line.indexOf(Decoding.UNREADABLE) >= 0) {
        fault = Optional.of(Decoding.NOT_TEXT);
      } else if (line.startsWith(">")
          && label.find()
          && (field == null || FIELD_START.matcher(line).matches())) {
        field =
            label.group(1).strip() + (OWN_COLUMNS.contains(label.group(1).strip()) ? " field" : "");
        fields.putIfAbsent(field, "");
      } else if (field != null) {
        fields.merge(field, line.strip(), (before, more) -> (before + " " + more).strip());
      } else if (fault.isEmpty()) {
        fault =
            Optional.of(
                Text.quoted(line)
                    + " belongs to no data field. End each record with a line \"$$$$\".");
      }
    }
    return new Entry(place, all.subList(0, end + 1), fields, fault);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    if (ahead.isEmpty() && !readAhead()) {
      return false;
    }
    Entry entry = ahead.remove();
    if (entry.fault.isPresent()) {
      throw entry.place.bad(entry.fault.get());
    }
    List<Object> values = new ArrayList<>(List.of(entry.table.get(0), molecule(entry)));
    header.names().stream()
        .skip(values.size())
        .forEach(field -> values.add(entry.fields.getOrDefault(field, "")));
    if (!header.names().containsAll(entry.fields.keySet())) {
      remarks.count(
          "Data fields that none of the first 1,000 records of "
              + name
              + " has were passed over in ",
          "record",
          ".");
    }
    table.add(entry.place, values);
    return true;
  }

  private static Graph molecule(Entry entry) {
    MoleculeParser parser = Molecules.parser();
    try {
      return parser.fromMolfile(String.join("\n", entry.table) + "\n");
    } catch (InputException e) {
      throw entry.place.bad(e.message());
    }
  }
}
