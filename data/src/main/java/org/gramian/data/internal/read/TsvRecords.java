package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lines split at tabs. A quote never joins lines or fields, because free text is full of stray
 * ones; a field that is quoted as a whole, as R and spreadsheets do it, loses its quotes.
 */
final class TsvRecords implements Records {
  private final TextLines lines;

  TsvRecords(Reader text) {
    this.lines = new TextLines(text);
  }

  @Override
  public @Nullable Fields next() throws IOException {
    String text = lines.next();
    if (text == null) {
      return null;
    }
    return new Fields(
        lines.number(), Arrays.stream(text.split("\t", -1)).map(TsvRecords::unquoted).toList());
  }

  private static String unquoted(String field) {
    if (field.length() < 2 || !field.startsWith("\"") || !field.endsWith("\"")) {
      return field;
    }
    String inner = field.substring(1, field.length() - 1);
    return inner.replace("\"\"", "").contains("\"") ? field : inner.replace("\"\"", "\"");
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
