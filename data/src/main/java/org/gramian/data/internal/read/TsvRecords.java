package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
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
    if (into.split(lines.place(), lines.buffer(), lines.start(), lines.end(), '\t')) {
      List<String> fields = into.toList();
      into.start(lines.number());
      fields.forEach(field -> into.add(unquoted(field)));
    }
    return true;
  }

  private static String unquoted(String field) {
    if (field.length() < 2 || !field.startsWith("\"") || !field.endsWith("\"")) {
      return field;
    }
    String inner = field.substring(1, field.length() - 1);
    for (String quote : List.of("\"\"", "\\\"")) {
      if (!inner.replace(quote, "").contains("\"")) {
        return inner.replace(quote, "\"");
      }
    }
    return field;
  }
}
