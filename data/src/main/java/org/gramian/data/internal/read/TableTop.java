package org.gramian.data.internal.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Names;
import org.gramian.data.internal.table.Place;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/**
 * How a table begins.
 *
 * @param firstLine the first that may hold a row of data
 * @param fields the number in each row, with any empty ones at its end
 * @param titles the header row as it is written, or none
 */
record TableTop(long firstLine, int fields, List<Heading> headings, List<String> titles) {
  private static final int MOST_ABOVE = 50;

  /** Finds the table among a file's first records, and notes what it passes over. */
  static TableTop of(OpenFile file, List<Sampled> records, boolean mayNameRows) {
    Source source = file.source();
    boolean searches = source.dialect().skippedLines().isEmpty();
    int aboveHeader = searches ? above(records, source.header().orElse(!source.byPosition())) : 0;
    boolean hasHeader =
        source
            .header()
            .orElseGet(
                () ->
                    isHeader(
                        file,
                        records.get(aboveHeader),
                        records.subList(aboveHeader + 1, records.size())));
    // A half-empty row is a title only above a header.
    int above = hasHeader || !searches ? aboveHeader : above(records, false);
    Sampled first = records.get(above);
    Place place = new Place(file.name(), first.line());
    List<Sampled> below = records.subList(above + 1, records.size());
    if (above > 0) {
      file.remarks()
          .note(
              "The table in "
                  + file.name()
                  + " starts at line "
                  + first.line()
                  + ", and the lines above are passed over (",
              Remedies.SKIP_LINES,
              ").");
    }
    List<String> titles = new ArrayList<>(first.values());
    List<Sampled> rows = hasHeader ? below : records.subList(above, records.size());
    if (hasHeader
        && !rows.isEmpty()
        && rows.stream().allMatch(row -> row.values().size() == first.values().size() + 1)) {
      // Either each row ends in a separator, or R left the column of row names without a title.
      if (isEmpty(rows, titles.size())) {
        titles.add("");
      } else if (mayNameRows
          && rows.size() > 1
          && rows.stream().map(row -> row.values().get(0)).distinct().count() == rows.size()) {
        titles.add(0, "");
      }
    }
    int fields = titles.size();
    while (titles.size() > 1
        && titles.get(titles.size() - 1).isBlank()
        && isEmpty(rows, titles.size() - 1)) {
      titles.remove(titles.size() - 1);
    }
    if (titles.size() > Limits.COLUMNS) {
      throw Limits.tooManyColumns(file.name(), first.line());
    }
    if (!hasHeader) {
      long firstLine =
          above > 0 || titles.size() == 1
              ? first.line()
              : source.dialect().skippedLines().orElse(0) + 1;
      return new TableTop(firstLine, fields, byPosition(titles.size(), false), List.of());
    }
    return new TableTop(
        lastLineOfHeader(file, first, rows) + 1,
        fields,
        source.byPosition()
            ? byPosition(titles.size(), titles.get(0).isBlank())
            : headings(place, titles),
        first.values());
  }

  private static List<Heading> byPosition(int count, boolean startsWithIndex) {
    Stream<Heading> index =
        Stream.of(Heading.of("index").as(Role.IGNORED)).limit(startsWithIndex ? 1 : 0);
    return Stream.concat(
            index,
            IntStream.range(0, count - (startsWithIndex ? 1 : 0)).mapToObj(Heading::untitled))
        .toList();
  }

  private static boolean isHeader(OpenFile file, Sampled first, List<Sampled> below) {
    Set<String> cells = first.values().stream().map(Names::folded).collect(Collectors.toSet());
    if (Stream.concat(
            file.source().roles().keySet().stream(), file.source().types().keySet().stream())
        .anyMatch(
            name ->
                !name.isBlank()
                    && !name.matches("[1-9]\\d{0,2}")
                    && cells.contains(Names.folded(name)))) {
      return true;
    }
    FirstRow row = new FirstRow(first, below);
    if (file.source().byPosition() && (below.isEmpty() || !row.countsFromZero())) {
      return false;
    }
    FirstRow.Kind kind = row.kind();
    if (kind == FirstRow.Kind.EITHER) {
      throw new Place(file.name(), first.line())
          .error(
              "the row may be data, or the columns' titles. Pass ",
              Remedies.NO_HEADER,
              " or ",
              Remedies.HEADER,
              ".");
    }
    if (kind == FirstRow.Kind.DATA && !file.source().byPosition()) {
      file.remarks()
          .note(
              "The first row of "
                  + file.name()
                  + " is data, so the columns are named 1, 2 and so on (",
              Remedies.HEADER,
              ").");
    }
    return kind == FirstRow.Kind.TITLES;
  }

  private static long lastLineOfHeader(OpenFile file, Sampled titles, List<Sampled> rows) {
    if (rows.size() < 2 || !new FirstRow(rows.get(0), rows.subList(1, rows.size())).holdsUnits()) {
      return titles.line();
    }
    file.remarks()
        .note("Passed over the units in " + new Place(file.name(), rows.get(0).line()) + ".");
    return rows.get(0).line();
  }

  private static boolean isEmpty(List<Sampled> rows, int column) {
    return rows.stream()
        .allMatch(row -> column >= row.values().size() || row.values().get(column).isBlank());
  }

  private static int above(List<Sampled> records, boolean hasHeader) {
    int usual =
        records.stream()
            .skip(records.size() / 2)
            .collect(
                Collectors.groupingBy(
                    record -> record.values().size(), TreeMap::new, Collectors.counting()))
            .descendingMap()
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    int above = 0;
    while (above < Math.min(MOST_ABOVE, records.size() - 1)
        && (isAside(records.get(above).values(), usual, hasHeader)
            || (hasHeader && isCommentOnHeader(records, above)))) {
      above++;
    }
    // Where what follows is data, the sparse line was the header after all.
    return hasHeader
            && above > 0
            && records.get(above - 1).values().size() > 1
            && looksLikeData(records.get(above).values())
            && !isComment(records.get(above - 1).values(), usual)
        ? above - 1
        : above;
  }

  private static boolean isAside(List<String> fields, int usual, boolean hasHeader) {
    long filled = fields.stream().filter(field -> !field.isBlank()).count();
    // Titles stand at the left, while a header's unnamed columns do.
    boolean reachesEnd = fields.size() == usual && !fields.get(usual - 1).isBlank();
    return isComment(fields, usual) || (hasHeader && 2 * filled <= usual && !reachesEnd);
  }

  private static boolean isComment(List<String> fields, int usual) {
    String first = fields.get(0);
    return first.startsWith("```")
        || first.startsWith("sep=")
        || (first.startsWith("#") && fields.size() != usual);
  }

  /** A line that starts with # is the header itself if data follows, as NumPy writes it. */
  private static boolean isCommentOnHeader(List<Sampled> records, int at) {
    return at + 2 < records.size()
        && records.get(at).values().get(0).startsWith("#")
        && records.get(at + 1).values().stream()
            .noneMatch(
                field -> Cells.isMissingNumber(field) || Notation.isNumberSomehow(field.strip()))
        && records.get(at + 2).values().stream()
            .anyMatch(field -> Notation.isNumberSomehow(field.strip()));
  }

  private static boolean looksLikeData(List<String> fields) {
    return 2
            * fields.stream()
                .filter(field -> !Double.isNaN(Notation.PLAIN.parse(field.strip())))
                .count()
        >= fields.size();
  }

  private static List<Heading> headings(Place place, List<String> titles) {
    Set<String> names = new HashSet<>();
    for (String title : titles) {
      if (!title.isBlank() && !names.add(Cells.tidied(title))) {
        throw place.error(
            "two columns are named " + Text.quoted(Cells.tidied(title)) + ". Rename one, or pass ",
            Remedies.NO_HEADER,
            " if this row is data, or ",
            Remedies.SKIP_LINES,
            " if the header is further down.");
      }
    }
    List<Heading> headings = new ArrayList<>();
    for (String title : titles) {
      Heading untitled = Heading.untitled(headings.size());
      headings.add(
          !title.isBlank()
              ? Heading.of(Cells.tidied(title))
              : names.contains(untitled.name())
                  ? new Heading(
                      "untitled " + untitled.name(), Role.FEATURE, Optional.empty(), false)
                  : untitled);
    }
    return headings;
  }
}
