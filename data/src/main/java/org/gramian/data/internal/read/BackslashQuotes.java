package org.gramian.data.internal.read;

import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Doubles the quotes that Spark, MySQL and R's write.table escape with a backslash, so that they
 * are as in RFC 4180. A backslash is ordinary text until a line makes sense only if it escapes.
 */
final class BackslashQuotes extends LineReader {
  private final char separator;
  private boolean escapes;

  /** Whether the last line ended inside quotes. */
  private boolean inQuotes;

  /** From best to worst. */
  private enum Ending {
    CLOSED,
    IN_QUOTES,
    MALFORMED
  }

  /** Takes whether the file's start has shown that backslashes escape. */
  BackslashQuotes(Lines lines, char separator, boolean escapes) {
    super(lines);
    this.separator = separator;
    this.escapes = escapes;
  }

  boolean escapes() {
    return escapes;
  }

  @Override
  CharBuffer shown(Lines current) {

    String line = current.current();
    Ending standard = ending(line, null);
    if (line.indexOf('\\') >= 0) {
      StringBuilder doubled = new StringBuilder();
      Ending escaped = ending(line, doubled);
      if (escaped != Ending.MALFORMED
          && (escapes
              || standard == Ending.MALFORMED
              || (!inQuotes && escaped.compareTo(standard) < 0))) {
        escapes = true;
        inQuotes = escaped == Ending.IN_QUOTES;
        return CharBuffer.wrap(doubled);
      }
    }
    inQuotes = standard == Ending.IN_QUOTES;
    return super.shown(current);
  }

  /** Reads a line as the standard has it, or with escapes if there is a place for the result. */
  private Ending ending(String line, @Nullable StringBuilder doubled) {
    boolean quoted = inQuotes;
    boolean fieldStarts = !quoted;
    boolean justClosed = false;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      char next = at + 1 < line.length() ? line.charAt(at + 1) : '\n';
      boolean escape = quoted && doubled != null && c == '\\' && (next == '"' || next == '\\');
      if (escape || (quoted && c == '"' && next == '"')) {
        at++;
        if (doubled != null) {
          doubled.append(next == '"' ? "\"\"" : "\\");
        }
        continue;
      }
      if (doubled != null) {
        doubled.append(c);
      }
      if (quoted) {
        justClosed = c == '"';
        quoted = !justClosed;
      } else if (c == separator) {
        fieldStarts = true;
        justClosed = false;
      } else if (c != ' ') {
        // After a backslash, a quote in a bare field is what is left of one that closed too soon.
        if (justClosed || (c == '"' && !fieldStarts && line.lastIndexOf("\\\"", at) >= 0)) {
          return Ending.MALFORMED;
        }
        quoted = c == '"' && fieldStarts;
        fieldStarts = false;
      }
    }
    return quoted ? Ending.IN_QUOTES : Ending.CLOSED;
  }
}
