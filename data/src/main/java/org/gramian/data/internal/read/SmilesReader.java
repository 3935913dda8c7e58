package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;

/** Reads lines of SMILES, each with an optional name after a space. */
record SmilesReader(Header header, Lines lines) implements RecordReader {
  private static final List<Heading> COLUMNS =
      List.of(Heading.of("name").as(Role.ID), Heading.of("smiles").holding(ColumnType.MOLECULE));

  SmilesReader(OpenFile file) throws IOException {
    this(Header.of(file.name(), Format.SMILES, Header.Shape.RECORDS, COLUMNS), file.lines());
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      String[] parts = line.strip().split("\\s+", 2);
      if (line.isBlank()) {
        table.addBlank(lines.place(), Optional.empty());
      } else if (lines.number() > 1 || !parts[0].equalsIgnoreCase("smiles")) {
        table.add(lines.place(), List.of(parts.length > 1 ? parts[1] : "", parts[0]));
        return true;
      }
    }
    return false;
  }
}
