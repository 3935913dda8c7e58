package org.gramian.data.internal.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a kernel matrix in the form that LIBSVM gives them: the row's own number at
 * index 0, and its values from index 1. Labels come from a file of their own.
 */
final class MatrixReader implements RecordReader {
  private final Header header;
  private final Rows rows;
  private final Optional<Labels> labels;
  private int count;

  /** The values of a matrix, row by row. */
  interface Rows {
    /** Returns the next row after one empty place, or null after the last. */
    double @Nullable [] next() throws IOException;

    /** Returns the line of that row, or its number if the file has no lines. */
    long line();
  }

  private record Labels(Path file, List<String> lines) {}

  static boolean marks(OpenFile file) throws IOException {
    return NumpyMatrix.isNextIn(file.bytes());
  }

  /** Takes text, NumPy's .npy, or LIBSVM's form. */
  static RecordReader open(OpenFile file) throws IOException {
    if (marks(file)) {
      return new MatrixReader(file, new NumpyMatrix(file.name(), file.bytes()));
    }
    if (!file.start().firstData().contains(":")) {
      return new MatrixReader(file, new TextMatrix(file.lines()));
    }
    if (file.labels().isPresent()) {
      throw new InputException(
          Message.of(file.name() + " has labels of its own. Leave out ", Remedies.LABELS, "."));
    }
    return new LibsvmReader(file);
  }

  private MatrixReader(OpenFile file, Rows rows) throws IOException {
    this.header = Header.ofVectors(file.name(), Header.Shape.MATRIX);
    this.rows = rows;
    this.labels =
        file.labels().isPresent() ? Optional.of(read(file.labels().get())) : Optional.empty();
  }

  private static Labels read(Path file) throws IOException {
    Source source = Source.of(file);
    try (OpenFile open =
        new OpenFile(source, source.parts().get(0), Map.of(), new Remarks(), Optional.empty())) {
      List<String> labels = new ArrayList<>();
      for (Lines lines = open.lines(); lines.advance(); ) {
        if (!lines.current().isBlank()) {
          labels.add(lines.current());
        }
      }
      return new Labels(file, labels);
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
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
      return false;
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
    table.add(new Place(header.source(), rows.line()), List.of(label, Vector.of(values)));
    return true;
  }
}
