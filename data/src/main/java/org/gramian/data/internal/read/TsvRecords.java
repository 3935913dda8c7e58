package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.table.Fields;

/**
 * Lines split at tabs. A quote never joins lines or fields, because free text is full of stray
 * ones; a field that is quoted as a whole, as R and spreadsheets do it, loses its quotes.
 */
record TsvRecords(Lines lines) implements Records {
  @Override
  public boolean next(Fields into) throws IOException {
    if (!lines.advance()) {
      return false;
    }
    into.start(lines.number());
    char[] text = lines.buffer();
    int from = lines.start();
    for (int at = from, end = lines.end(); at <= end; at++) {
      if (at == end || text[at] == '\t') {
        if (at - from >= 2 && text[from] == '"' && text[at - 1] == '"') {
          into.add(unquoted(new String(text, from, at - from)));
        } else {
          into.add(text, from, at);
        }
        from = at + 1;
      }
      if (into.size() > 2 * Limits.COLUMNS) {
        throw Limits.tooManyColumns(lines.place().source(), lines.number());
      }
    }
    return true;
  }

  private static String unquoted(String field) {
    String inner = field.substring(1, field.length() - 1);
    for (String quote : List.of("\"\"", "\\\"")) {
      if (!inner.replace(quote, "").contains("\"")) {
        return inner.replace(quote, "\"");
      }
    }
    return field;
  }
}
