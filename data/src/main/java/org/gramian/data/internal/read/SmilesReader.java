package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import org.gramian.data.Format;
import org.jspecify.annotations.Nullable;

/** Reads lines of SMILES, each with an optional name after a space. */
final class SmilesReader implements RowReader {
  private final Header header;
  private final TextLines lines;

  SmilesReader(String name, Reader text) {
    this.header = new Header(name, Format.SMILES, List.of("name", "smiles"), Optional.empty());
    this.lines = new TextLines(text);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      Place place = new Place(header.source(), lines.number());
      if (line.indexOf(Encodings.UNREADABLE) >= 0) {
        throw place.bad(Encodings.NOT_TEXT);
      }
      String[] parts = line.strip().split("\\s+", 2);
      boolean title = lines.number() == 1 && parts[0].equalsIgnoreCase("smiles");
      if (!line.isBlank() && !title) {
        return new Row(place, List.of(parts.length > 1 ? parts[1] : "", parts[0]));
      }
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
