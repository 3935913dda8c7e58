package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines split at runs of spaces and tabs. A field in quotes may hold them. */
final class SpacedRecords implements Records {
  private static final Pattern FIELD = Pattern.compile("\"([^\"]*+)\"(?!\\S)|\\S++");

  private final TextLines lines;

  SpacedRecords(Reader text) {
    this.lines = new TextLines(text);
  }

  @Override
  public @Nullable Fields next() throws IOException {
    String text = lines.next();
    return text == null
        ? null
        : new Fields(
            lines.number(),
            FIELD
                .matcher(text)
                .results()
                .map(field -> field.group(field.group(1) == null ? 0 : 1))
                .toList());
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
