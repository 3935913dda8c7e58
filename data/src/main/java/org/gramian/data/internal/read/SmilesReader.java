package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;

/** Reads lines of SMILES, each with an optional name after a space. */
final class SmilesReader implements RecordReader {
  private final Header header;
  private final Lines lines;

  static final class Service implements FileFormat {
    @Override
    public Set<Format> names() {
      return Set.of(Format.SMILES);
    }

    @Override
    public Set<String> endings() {
      return Set.of("smi", "smiles");
    }

    @Override
    public RecordReader open(OpenFile file) throws IOException {
      return new SmilesReader(file.name(), file.lines());
    }
  }

  private SmilesReader(String name, Lines lines) {
    this.header =
        Header.of(
            name,
            Format.SMILES,
            Header.Shape.RECORDS,
            List.of(
                Heading.of("name").as(Role.ID), Heading.of("smiles").holding(ColumnType.MOLECULE)));
    this.lines = lines;
  }

  @Override
  public Header header() {
    return header;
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
