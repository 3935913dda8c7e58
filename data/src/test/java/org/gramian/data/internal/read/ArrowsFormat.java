package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;

/** A new format in one file: a value and its target on each line, with an arrow between them. */
public final class ArrowsFormat implements FileFormat {
  public static final String ARROW = " -> ";

  @Override
  public Set<Format> names() {
    return Set.of();
  }

  @Override
  public Set<String> endings() {
    return Set.of("arrows");
  }

  @Override
  public RecordReader open(OpenFile file) throws IOException {
    Header header =
        Header.of(
            file.name(),
            Format.CSV,
            Header.Shape.RECORDS,
            List.of(Heading.of("from"), Heading.of("to").as(Role.TARGET)));
    Lines lines = file.lines();
    return new RecordReader() {
      @Override
      public Header header() {
        return header;
      }

      @Override
      public boolean readInto(TableBuilder table) throws IOException {
        String line = lines.next();
        if (line != null) {
          table.add(lines.place(), List.of(line.split(ARROW, 2)));
        }
        return line != null;
      }
    };
  }
}
