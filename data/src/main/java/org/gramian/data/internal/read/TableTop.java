package org.gramian.data.internal.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.cell.Notation;
import org.gramian.data.internal.io.Limits;
import org.gramian.internal.text.Text;

/**
 * How a table begins.
 *
 * @param above the number of records before it, such as titles and comments
 * @param fields the number in each row, with any empty ones at its end
 * @param namesRows whether the first column has no field in the header
 */
record TableTop(int above, int fields, List<String> names, boolean namesRows) {
  private static final int MOST_ABOVE = 50;

  /**
   * Finds the table among the first records that are not blank.
   *
   * @param searches whether there may be records above it
   */
  static TableTop of(
      String source,
      List<Records.Fields> records,
      boolean hasHeader,
      boolean searches,
      boolean mayNameRows) {
    int above = searches ? above(records, hasHeader) : 0;
    Records.Fields first = records.get(above);
    List<String> titles = new ArrayList<>(first.values());
    List<Records.Fields> rows = records.subList(above + (hasHeader ? 1 : 0), records.size());
    int fields = titles.size();
    boolean namesRows = false;
    if (hasHeader
        && !rows.isEmpty()
        && rows.stream().allMatch(row -> row.values().size() == first.values().size() + 1)) {
      // Either R left the column of row names without a title, or each row ends in a separator.
      boolean trailing = isEmpty(rows, fields);
      namesRows =
          !trailing
              && mayNameRows
              && rows.size() > 1
              && rows.stream().map(row -> row.values().get(0)).distinct().count() == rows.size();
      if (trailing || namesRows) {
        titles.add(trailing ? fields : 0, "");
        fields++;
      }
    }
    while (titles.size() > 1
        && titles.get(titles.size() - 1).isBlank()
        && isEmpty(rows, titles.size() - 1)) {
      titles.remove(titles.size() - 1);
    }
    if (titles.size() > Limits.COLUMNS) {
      throw Limits.tooManyColumns(source, first.line());
    }
    return new TableTop(
        above, fields, names(new Place(source, first.line()), titles, hasHeader), namesRows);
  }

  private static boolean isEmpty(List<Records.Fields> rows, int column) {
    return rows.stream()
        .allMatch(row -> column >= row.values().size() || row.values().get(column).isBlank());
  }

  private static int above(List<Records.Fields> records, boolean hasHeader) {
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
  private static boolean isCommentOnHeader(List<Records.Fields> records, int at) {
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

  private static List<String> names(Place place, List<String> titles, boolean hasHeader) {
    Set<String> names = new LinkedHashSet<>();
    for (String title : titles) {
      String name =
          hasHeader && !title.isBlank() ? Cells.tidied(title) : String.valueOf(names.size() + 1);
      if (!names.add(name)) {
        throw new InputException(
            place
                + ": two columns are named "
                + Text.quoted(name)
                + ". Rename one, or pass --no-header if this row is data, or --skip-lines if the header is further down.");
      }
    }
    return List.copyOf(names);
  }
}
