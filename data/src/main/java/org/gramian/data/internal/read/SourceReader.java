package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.DataSource;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Inputs;
import org.jspecify.annotations.Nullable;

/** Reads all the parts of a {@link DataSource} as one run of rows. */
public final class SourceReader implements RowReader {
  private static final String CLASS = "class";

  private final DataSource source;
  private final Header firstHeader;
  private final Header header;
  private RowReader current;
  private int part;
  private long emptyRowsBefore;
  private long rowsOfPart;

  public SourceReader(DataSource source) throws IOException {
    this.source = source;
    this.current = open(source.parts().get(0));
    this.firstHeader = current.header();
    this.header = source.parts().get(0).label().isPresent() ? withClass(firstHeader) : firstHeader;
  }

  private Header withClass(Header of) throws IOException {
    if (of.names().contains(CLASS)) {
      close();
      throw new InputException(
          of.source()
              + " has a column \"class\" of its own. Rename it, or pass --target class in"
              + " place of --class.");
    }
    List<String> names = Stream.concat(of.names().stream(), Stream.of(CLASS)).toList();
    String files =
        source.parts().stream().map(DataSource.Part::name).collect(Collectors.joining(" and "));
    return new Header(files, of.format(), names, Optional.of(CLASS));
  }

  private RowReader open(DataSource.Part next) throws IOException {
    InputStream raw = next.opener().open();
    try {
      return readerOf(next, Inputs.unpacked(raw, next.name()));
    } catch (IOException | RuntimeException e) {
      raw.close();
      throw e;
    }
  }

  private RowReader readerOf(DataSource.Part file, InputStream bytes) throws IOException {
    if (NumpyMatrix.isNextIn(bytes)) {
      return new MatrixReader(file.name(), new NumpyMatrix(file.name(), bytes), file.labels());
    }
    Sniffer sniffer = new Sniffer(file.name(), bytes);
    Format format = source.format().orElseGet(sniffer::format);
    if (format == Format.MATRIX && !sniffer.startsWithPairs()) {
      return new MatrixReader(file.name(), new TextMatrix(sniffer.text()), file.labels());
    }
    if (file.labels().isPresent()) {
      throw new InputException(file.name() + " has labels of its own. Leave out --labels.");
    }
    return format == Format.CSV || format == Format.TSV
        ? new TableReader(file.name(), format, sniffer, source.hasHeader())
        : new LibsvmReader(file.name(), sniffer.utf8());
  }

  @Override
  public long emptyRows() {
    return emptyRowsBefore + current.emptyRows();
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      Row row = rowsOfPart++ < source.head() ? current.next() : null;
      if (row != null) {
        Optional<String> label = source.parts().get(part).label();
        return label.isPresent() ? row.withCell(label.get()) : row;
      }
      if (part + 1 == source.parts().size()) {
        return null;
      }
      emptyRowsBefore += current.emptyRows();
      current.close();
      current = open(source.parts().get(++part));
      rowsOfPart = 0;
      if (!current.header().names().equals(firstHeader.names())) {
        throw new InputException(
            current.header().source()
                + " has other columns than "
                + firstHeader.source()
                + ". Give all the classes' files the same columns, in the same order.");
      }
    }
  }

  @Override
  public void close() throws IOException {
    current.close();
  }
}
