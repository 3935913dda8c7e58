package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.data.internal.table.Fields;

/** Lines split at runs of spaces and tabs. A field in quotes may hold them. */
record SpacedRecords(Lines lines) implements Records {
  private static final Pattern FIELD =
      Pattern.compile("\"((?:[^\"\\\\]++|\\\\\"?+)*+|[^\"]*+)\"(?!\\S)|\\S++");

  @Override
  public boolean next(Fields into) throws IOException {
    String text = lines.next();
    if (text == null) {
      return false;
    }
    into.start(lines.number());
    for (Matcher field = FIELD.matcher(text); field.find(); ) {
      into.add(field.group(1) == null ? field.group() : field.group(1).replace("\\\"", "\""));
    }
    return true;
  }
}
