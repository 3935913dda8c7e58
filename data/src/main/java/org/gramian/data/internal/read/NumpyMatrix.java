package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.jspecify.annotations.Nullable;

/** A two-dimensional array of floats or integers in NumPy's .npy format. */
final class NumpyMatrix implements MatrixReader.Rows {
  private static final byte[] MARK = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};
  private static final int LONGEST_HEADER = 1 << 16;
  private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>])([fi][48])'");
  private static final Pattern SHAPE =
      Pattern.compile("'shape':\\s*\\((\\d{1,8}),\\s*(\\d{1,8}),?\\s*\\)");

  private final String name;
  private final InputStream in;
  private final ByteOrder order;
  private final String type;
  private final int rows;
  private final int columns;

  /** All the values, if the file has them column by column. */
  private final List<double[]> byColumn = new ArrayList<>();

  private int row;

  static boolean isNextIn(InputStream in) throws IOException {
    return Arrays.equals(Inputs.peek(in, MARK.length), MARK);
  }

  NumpyMatrix(String name, InputStream in) throws IOException {
    this.name = name;
    this.in = in;
    boolean firstVersion = bytes(MARK.length + 2).get(MARK.length) == 1;
    int length = firstVersion ? Short.toUnsignedInt(bytes(2).getShort()) : bytes(4).getInt();
    String header =
        new String(
            bytes(Math.max(0, Math.min(length, LONGEST_HEADER))).array(),
            StandardCharsets.ISO_8859_1);
    Matcher typeOf = TYPE.matcher(header);
    Matcher shape = SHAPE.matcher(header);
    if (length > LONGEST_HEADER
        || !typeOf.find()
        || !shape.find()
        || Integer.parseInt(shape.group(2)) == 0) {
      throw new InputException(
          name + " is not a matrix of numbers. Save a two-dimensional array of float64.");
    }
    this.order = typeOf.group(1).equals("<") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    this.type = typeOf.group(2);
    this.rows = Integer.parseInt(shape.group(1));
    this.columns = Integer.parseInt(shape.group(2));
    while (header.contains("'fortran_order': True") && byColumn.size() < columns) {
      byColumn.add(values(rows));
    }
  }

  @Override
  public double @Nullable [] next() throws IOException {
    if (row == rows) {
      return null;
    }
    int current = row++;
    DoubleStream values =
        byColumn.isEmpty()
            ? Arrays.stream(values(columns))
            : byColumn.stream().mapToDouble(column -> column[current]);
    return DoubleStream.concat(DoubleStream.of(0), values).toArray();
  }

  private double[] values(int count) throws IOException {
    ByteBuffer bytes = bytes(count * (type.charAt(1) - '0')).order(order);
    double[] values = new double[count];
    for (int k = 0; k < count; k++) {
      values[k] =
          switch (type) {
            case "f8" -> bytes.getDouble();
            case "f4" -> (double) bytes.getFloat();
            case "i8" -> (double) bytes.getLong();
            default -> (double) bytes.getInt();
          };
    }
    return values;
  }

  private ByteBuffer bytes(int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw new InputException(name + " is cut short. Copy or save it again.");
    }
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public long line() {
    return row;
  }
}
