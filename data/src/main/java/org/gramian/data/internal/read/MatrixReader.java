package org.gramian.data.internal.read;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a kernel matrix in the form that LIBSVM gives them: the row's own number at
 * index 0, and its values from index 1. Labels come from a file of their own.
 */
final class MatrixReader implements RowReader {
  private final Header header;
  private final Rows rows;
  private final Optional<Labels> labels;
  private int count;

  /** The values of a matrix, row by row. */
  interface Rows extends Closeable {
    /** Returns the next row after one empty place, or null after the last. */
    double @Nullable [] next() throws IOException;

    /** Returns the line of that row, or its number if the file has no lines. */
    long line();
  }

  private record Labels(Path file, List<String> lines) {}

  MatrixReader(String name, Rows rows, Optional<Path> labelFile) throws IOException {
    this.header =
        new Header(
            name, Format.MATRIX, List.of(Header.LABEL, Header.FEATURES), Optional.of(Header.LABEL));
    this.rows = rows;
    this.labels = labelFile.isPresent() ? Optional.of(read(labelFile.get())) : Optional.empty();
  }

  private static Labels read(Path file) throws IOException {
    try (InputStream in = Inputs.open(file)) {
      Reader text =
          new Sniffer(
                  file.toString(),
                  Inputs.unpacked(in, file.toString()),
                  Dialect.detected(),
                  new Remarks())
              .text();
      List<String> lines =
          new BufferedReader(text).lines().filter(line -> !line.isBlank()).toList();
      if (lines.stream().anyMatch(line -> line.indexOf(Encodings.UNREADABLE) >= 0)) {
        throw new InputException(file + " is not UTF-8. Save it as UTF-8.");
      }
      return new Labels(file, lines);
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    double[] values = rows.next();
    if (labels.isPresent() && (values == null) != (count == labels.get().lines.size())) {
      throw new InputException(
          labels.get().file
              + " has "
              + Numbers.count(labels.get().lines.size(), "label", "labels")
              + ", but "
              + header.source()
              + " has "
              + (values == null ? "only " + count : "more")
              + " rows. Give one label a line for each row, with no header.");
    }
    if (values == null) {
      return null;
    }
    String label = labels.isPresent() ? labels.get().lines.get(count) : "";
    values[0] = ++count;
    for (int column = 1; column < values.length; column++) {
      if (!Double.isFinite(values[column])) {
        throw new InputException(
            header.source()
                + ", line "
                + rows.line()
                + ", column "
                + column
                + ": the value is not a finite number. A kernel matrix has only numbers, and no header.");
      }
    }
    return new Row(new Place(header.source(), rows.line()), List.of(label, Vector.of(values)));
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
