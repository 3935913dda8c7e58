package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.run.Interrupts;
import org.jspecify.annotations.Nullable;

/** Reads all the parts of a {@link Source} as one run of rows. */
public final class SourceReader implements Closeable {
  private static final String CLASS = "class";

  private final Source source;
  private final Map<String, String> earlierChoices;
  private final Remarks remarks = new Remarks();
  private final Header firstHeader;
  private final Header header;
  private RowReader current;
  private int part;
  private long rowsOfPart;
  private long records;

  public SourceReader(Source source) throws IOException {
    this(source, Map.of());
  }

  /** Reads rows for a model, whose settings say how its training data wrote numbers and dates. */
  public SourceReader(Source source, Map<String, String> earlierChoices) throws IOException {
    this.source = source;
    this.earlierChoices = earlierChoices;
    this.current = Readers.open(source, source.parts().get(0), earlierChoices, remarks);
    this.firstHeader = current.header();
    this.header = source.parts().get(0).label().isPresent() ? withClass(firstHeader) : firstHeader;
  }

  private Header withClass(Header of) throws IOException {
    if (of.names().contains(CLASS)) {
      close();
      throw new InputException(
          of.source()
              + " has a column \"class\" of its own. Rename it, or pass --target class in place of --class.");
    }
    List<String> names = Stream.concat(of.names().stream(), Stream.of(CLASS)).toList();
    String files =
        source.parts().stream().map(Source.Part::name).collect(Collectors.joining(" and "));
    return new Header(files, of.format(), names, Optional.of(CLASS), of.choices(), of.declared());
  }

  public Header header() {
    return header;
  }

  /** Returns what there is to say of the rows so far. */
  public Remarks remarks() {
    return remarks;
  }

  /** Returns the last row's number, from 1, with bad ones counted. */
  public long rowNumber() {
    return records;
  }

  /** Returns the next row, or null after the last. */
  public @Nullable Row next() throws IOException {
    while (true) {
      Interrupts.check();
      try {
        Row row = rowsOfPart++ < source.head() ? current.next() : null;
        if (row != null) {
          records++;
          Optional<String> label = source.parts().get(part).label();
          return label.isPresent() ? row.withCell(label.get()) : row;
        }
      } catch (BadRecord e) {
        if (!source.skipsBadRows()) {
          throw e;
        }
        records++;
        remarks.skip(e);
        continue;
      }
      if (part + 1 == source.parts().size()) {
        return null;
      }
      openNextPart();
    }
  }

  /** Returns the next rows, up to a number and about up to a total size; none only at the end. */
  public List<Row> next(int mostRows, long mostSize, LongConsumer numbers) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (long size = 0; rows.size() < mostRows && size < mostSize; ) {
      Row row = next();
      if (row == null) {
        break;
      }
      rows.add(row);
      numbers.accept(records);
      size += row.size();
    }
    return rows;
  }

  private void openNextPart() throws IOException {
    current.close();
    current = Readers.open(source, source.parts().get(++part), earlierChoices, remarks);
    rowsOfPart = 0;
    if (!current.header().names().equals(firstHeader.names())) {
      throw new InputException(
          current.header().source()
              + " has other columns than "
              + firstHeader.source()
              + ". Give all the classes' files the same columns, in the same order.");
    }
  }

  @Override
  public void close() throws IOException {
    current.close();
  }
}
