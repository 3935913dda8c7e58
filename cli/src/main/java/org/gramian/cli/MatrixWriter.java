package org.gramian.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;

/** Writes a matrix row by row, as TSV or in NumPy's format. */
record MatrixWriter(OutputStream out, boolean numpy) implements Consumer<double[]> {
  private static final byte[] NUMPY_VERSION_1 = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
  private static final int NUMPY_HEADER_BYTES = 128;

  static MatrixWriter byName(String name, int rows, int columns, OutputStream out)
      throws IOException {
    boolean numpy = name.toLowerCase(Locale.ROOT).endsWith(".npy");
    if (numpy) {
      String shape =
          "{'descr': '<f8', 'fortran_order': False, 'shape': (" + rows + ", " + columns + "), }";
      int length = NUMPY_HEADER_BYTES - NUMPY_VERSION_1.length - Short.BYTES;
      String padded = shape + " ".repeat(length - shape.length() - 1) + "\n";
      ByteBuffer header = ByteBuffer.allocate(NUMPY_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
      out.write(
          header
              .put(NUMPY_VERSION_1)
              .putShort((short) length)
              .put(padded.getBytes(StandardCharsets.US_ASCII))
              .array());
    }
    return new MatrixWriter(out, numpy);
  }

  @Override
  public void accept(double[] row) {
    try {
      out.write(numpy ? binary(row) : text(row));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] binary(double[] row) {
    ByteBuffer bytes =
        ByteBuffer.allocate(row.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asDoubleBuffer().put(row);
    return bytes.array();
  }

  private static byte[] text(double[] row) {
    String line =
        Arrays.stream(row).mapToObj(Numbers::quickly).collect(Collectors.joining("\t", "", "\n"));
    return line.getBytes(StandardCharsets.US_ASCII);
  }
}
