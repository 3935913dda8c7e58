package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a kernel matrix in the form that LIBSVM gives them: the row's own number at
 * index 0, and its values from index 1. Labels come from a file of their own.
 */
final class MatrixReader implements RecordReader {
  private final Header header;
  private final Rows rows;

  private int count;

  /** The values of a matrix, row by row. */
  interface Rows {
    /** Returns the next row after one empty place, or null after the last. */
    double @Nullable [] next() throws IOException;

    /** Returns the line of that row, or its number if the file has no lines. */
    long line();
  }

  static boolean marks(OpenFile file) throws IOException {
    return NumpyArray.isNextIn(file.bytes());
  }

  /** Takes text, NumPy's .npy, or LIBSVM's form. */
  static RecordReader open(OpenFile file) throws IOException {
    if (marks(file)) {
      return new MatrixReader(file, new NumpyArray(file.name(), file.bytes()));
    }
    if (!file.start().firstData().contains(":")) {
      return new MatrixReader(file, new TextMatrix(file.lines()));
    }
    if (file.hasLabels()) {
      throw new InputException(
          Message.of(file.name() + " has labels of its own. Leave out ", Remedies.LABELS, "."));
    }
    return new LibsvmReader(file);
  }

  private MatrixReader(OpenFile file, Rows rows) throws IOException {
    this.header = Header.ofVectors(file.name(), Header.Shape.MATRIX);
    this.rows = rows;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    double[] values = rows.next();
    if (values == null) {
      return false;
    }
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
    table.add(new Place(header.source(), rows.line()), List.of("", Vector.of(values)));
    return true;
  }
}
