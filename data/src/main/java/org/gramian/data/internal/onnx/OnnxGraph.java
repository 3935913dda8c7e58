package org.gramian.data.internal.onnx;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.gramian.InputException;
import org.gramian.internal.text.Numbers;

/** An ONNX model under construction. Values are known by their names, and numbers are doubles. */
final class OnnxGraph {
  // TensorProto.DataType
  static final int INT64 = 7;
  static final int STRING = 8;
  static final int DOUBLE = 11;

  /** Stands for a width that the caller chooses. */
  static final int ANY_WIDTH = -1;

  private static final int IR_VERSION = 7;
  private static final int OPSET = 13;
  private static final String ML_DOMAIN = "ai.onnx.ml";
  private static final int ML_OPSET = 2;

  /** A Protocol Buffers message ends at 2 GB. */
  private static final long MOST_NUMBERS = 200_000_000;

  private final ProtoMessage graph = new ProtoMessage().put(2, "gramian");
  private final Map<String, String> metadata = new LinkedHashMap<>();
  private final Set<String> inputs = new HashSet<>();
  private int values;
  private long numbers;
  private boolean usesMl;

  private String fresh() {
    return "gramian/" + values++;
  }

  /** Declares an input with a row for each example, unless it is there already. */
  String input(String name, int type, int width) {
    if (inputs.add(name)) {
      graph.put(11, valueInfo(name, type, width));
    }
    return name;
  }

  /** Declares an output with one number or label for each example, or a row of them. */
  void output(String name, String value, int type, int... width) {
    graph.put(1, new ProtoMessage().put(1, value).put(2, name).put(4, "Identity"));
    graph.put(12, valueInfo(name, type, width));
  }

  private static ProtoMessage valueInfo(String name, int type, int... widths) {
    ProtoMessage shape = new ProtoMessage().put(1, new ProtoMessage().put(2, "rows"));
    for (int width : widths) {
      shape.put(
          1,
          width == ANY_WIDTH
              ? new ProtoMessage().put(2, "width")
              : new ProtoMessage().put(1, width));
    }
    return new ProtoMessage()
        .put(1, name)
        .put(2, new ProtoMessage().put(1, new ProtoMessage().put(1, type).put(2, shape)));
  }

  void describe(String key, String value) {
    metadata.put(key, value);
  }

  String number(double value) {
    return tensor(DOUBLE, 1, bytes -> bytes.putDouble(value));
  }

  String row(double[] row) {
    return tensor(DOUBLE, row.length, bytes -> bytes.asDoubleBuffer().put(row), row.length);
  }

  /** Returns a matrix of zeros but for what the filler puts in, row after row. */
  String matrix(int rows, int columns, Consumer<DoubleBuffer> filler) {
    return tensor(
        DOUBLE,
        (long) rows * columns,
        bytes -> filler.accept(bytes.asDoubleBuffer()),
        rows,
        columns);
  }

  String wholes(long... wholes) {
    return tensor(INT64, wholes.length, bytes -> bytes.asLongBuffer().put(wholes), wholes.length);
  }

  private String tensor(int type, long count, Consumer<ByteBuffer> filler, int... shape) {
    reserve(count);
    ByteBuffer bytes = ByteBuffer.allocate((int) count * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    filler.accept(bytes);
    return constant(new ProtoMessage().put(9, bytes.array()), type, shape);
  }

  /** Counts numbers that the file will hold, and refuses more than it can. */
  void reserve(long count) {
    numbers += count;
    if (numbers > MOST_NUMBERS) {
      throw new InputException(
          "ONNX cannot express a model this large: as dense matrices it has over "
              + Numbers.grouped(MOST_NUMBERS)
              + " numbers. Export to LIBSVM, whose vectors are sparse.");
    }
  }

  String texts(List<String> texts) {
    ProtoMessage tensor = new ProtoMessage();
    texts.forEach(text -> tensor.put(6, text));
    return constant(tensor, STRING, texts.size());
  }

  private String constant(ProtoMessage tensor, int type, int... shape) {
    String name = fresh();
    Arrays.stream(shape).forEach(length -> tensor.put(1, length));
    graph.put(5, tensor.put(2, type).put(8, name));
    return name;
  }

  String op(String type, String... operands) {
    return op(type, Map.of(), operands);
  }

  /** Takes attributes that are whole numbers. */
  String op(String type, Map<String, Integer> attributes, String... operands) {
    ProtoMessage node = new ProtoMessage();
    new TreeMap<>(attributes)
        .forEach(
            (name, value) -> node.put(5, new ProtoMessage().put(1, name).put(3, value).put(20, 2)));
    return add(node, type, operands);
  }

  /** Replaces each text by its number, and an unknown one by -1. */
  String lookUp(String texts, Map<String, Integer> known) {
    ProtoMessage keys = new ProtoMessage().put(1, "keys_strings").put(20, 8);
    ProtoMessage numbered = new ProtoMessage().put(1, "values_int64s").put(20, 7);
    known.forEach(
        (text, number) -> {
          keys.put(9, text);
          numbered.put(8, number);
        });
    usesMl = true;
    return add(
        new ProtoMessage().put(5, keys).put(5, numbered).put(7, ML_DOMAIN), "LabelEncoder", texts);
  }

  private String add(ProtoMessage node, String type, String... operands) {
    String name = fresh();
    Arrays.stream(operands).forEach(operand -> node.put(1, operand));
    graph.put(1, node.put(2, name).put(4, type));
    return name;
  }

  /** Returns factor × value + offset. */
  String affine(double factor, String value, double offset) {
    return op("Add", op("Mul", value, number(factor)), number(offset));
  }

  /** Keeps the summed axis, with a length of one. */
  String sum(String value, int axis) {
    return op("ReduceSum", value, wholes(axis));
  }

  String slice(String value, int axis, long from, long to) {
    return op("Slice", value, wholes(from), wholes(to), wholes(axis));
  }

  /** Turns truth values into 1 and 0. */
  String indicator(String truth) {
    return op("Cast", Map.of("to", DOUBLE), truth);
  }

  /** Returns the first value where the truth holds, and otherwise the second. */
  String where(String truth, String then, String otherwise) {
    return op("Where", truth, then, otherwise);
  }

  void write(OutputStream out) throws IOException {
    ProtoMessage model =
        new ProtoMessage()
            .put(1, IR_VERSION)
            .put(2, "Gramian")
            .put(7, graph)
            .put(8, new ProtoMessage().put(2, OPSET));
    if (usesMl) {
      model.put(8, new ProtoMessage().put(1, ML_DOMAIN).put(2, ML_OPSET));
    }
    metadata.forEach((key, value) -> model.put(14, new ProtoMessage().put(1, key).put(2, value)));
    model.writeTo(out);
  }
}
