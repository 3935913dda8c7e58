package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.text.Numbers;
import org.jspecify.annotations.Nullable;

/** An array of one or two dimensions in NumPy's .npy format. */
final class NumpyArray implements MatrixReader.Rows {
  private static final byte[] MARK = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};
  private static final int LONGEST_HEADER = 1 << 16;
  private static final Pattern TYPE =
      Pattern.compile("'descr':\\s*'([<>|])(f[48]|[iu][1248]|b1|[SU]\\d{1,4})'");
  private static final Pattern SHAPE =
      Pattern.compile("'shape':\\s*\\((\\d{1,8}),\\s*([1-9]\\d{0,7})?,?\\s*\\)");

  private final String name;
  private final InputStream in;
  private final ByteOrder order;
  private final String type;
  private final int rows;
  private final int columns;
  private final boolean flat;

  /** All the values, if the file has them column by column. */
  private final List<double[]> byColumn = new ArrayList<>();

  private int row;

  static boolean isNextIn(InputStream in) throws IOException {
    return Arrays.equals(Inputs.peek(in, MARK.length), MARK);
  }

  NumpyArray(String name, InputStream in) throws IOException {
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
    if (length > LONGEST_HEADER || !typeOf.find() || !shape.find()) {
      throw new InputException(
          name
              + " is neither a matrix of numbers nor a list of labels. Save an array of one or two dimensions whose dtype is float, int or str.");
    }
    this.order = typeOf.group(1).equals("<") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    this.type = typeOf.group(2);
    this.rows = Integer.parseInt(shape.group(1));
    this.flat = shape.group(2) == null;
    this.columns = flat ? 1 : Integer.parseInt(shape.group(2));
    while (header.contains("'fortran_order': True")
        && columns > 1
        && !isText()
        && byColumn.size() < columns) {
      byColumn.add(values(rows));
    }
  }

  @Override
  public double @Nullable [] next() throws IOException {
    if (flat || isText()) {
      throw new InputException(
          name + " is not a matrix of numbers. Save a two-dimensional array of float64.");
    }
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

  private boolean isText() {
    return type.startsWith("S") || type.startsWith("U");
  }

  List<String> labels() throws IOException {
    if (columns > 1 && rows > 1) {
      throw new InputException(name + " has " + columns + " columns. Save one label for each row.");
    }
    List<String> labels = new ArrayList<>();
    while (labels.size() < rows * columns) {
      labels.add(
          isText()
              ? text()
              : label(byColumn.isEmpty() ? values(1)[0] : byColumn.get(labels.size())[0]));
    }
    return labels;
  }

  private String label(double value) {
    if (type.equals("b1")) {
      return value == 0 ? "False" : "True";
    }
    // A float of 32 bits stands for its shortest decimal.
    return Double.isNaN(value)
        ? ""
        : Numbers.exact(
            type.equals("f4") ? Double.parseDouble(Float.toString((float) value)) : value);
  }

  private String text() throws IOException {
    boolean wide = type.startsWith("U");
    byte[] bytes = bytes(Integer.parseInt(type.substring(1)) * (wide ? Integer.BYTES : 1)).array();
    return new String(
            bytes,
            !wide
                ? StandardCharsets.UTF_8
                : Charset.forName(order == ByteOrder.LITTLE_ENDIAN ? "UTF-32LE" : "UTF-32BE"))
        .replace("\0", "");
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
            case "u8" -> new BigInteger(Long.toUnsignedString(bytes.getLong())).doubleValue();
            case "i4" -> (double) bytes.getInt();
            case "u4" -> (double) Integer.toUnsignedLong(bytes.getInt());
            case "i2" -> (double) bytes.getShort();
            case "u2" -> (double) Short.toUnsignedInt(bytes.getShort());
            case "i1" -> (double) bytes.get();
            default -> (double) Byte.toUnsignedInt(bytes.get());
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
