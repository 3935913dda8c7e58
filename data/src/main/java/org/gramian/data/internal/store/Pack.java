package org.gramian.data.internal.store;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.gramian.Graph;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;

/**
 * Vectors, strings, trees and graphs as bytes, for another process or a spill. Each is read when it
 * is asked for. It belongs to one thread.
 */
public final class Pack extends AbstractList<Object> implements RandomAccess {
  private static final List<Field.Kind> KINDS = List.of(Field.Kind.values());

  private final ByteBuffer bytes;
  private final ValueInput in;
  private final int size;
  private final int places;
  private final IntObjectHashMap<Vector> patterns = new IntObjectHashMap<>();

  /** Takes what {@link #bytes} made: the values, where each starts, and their count. */
  public Pack(byte[] packed) {
    this.bytes = ByteBuffer.wrap(packed);
    this.in = new Buffers.Input(bytes);
    this.size = bytes.getInt(packed.length - Integer.BYTES);
    this.places = packed.length - (size + 1) * Integer.BYTES;
  }

  /**
   * A vector with the indices of the one that is {@code period} values before it has only its
   * values, and the negated place of those indices for its kind.
   */
  public static byte[] bytes(List<?> values, int period) {
    Buffers.Output out = new Buffers.Output();
    int[] starts = new int[values.size() + 1];
    int[] patterns = new int[values.size()];
    for (int k = 0; k < values.size(); k++) {
      starts[k] = out.position();
      Object value = values.get(k);
      if (k >= period
          && value instanceof Vector vector
          && values.get(k - period) instanceof Vector before
          && haveSameIndices(vector, before)) {
        patterns[k] = patterns[k - period];
        ByteBuffer room =
            out.room(Integer.BYTES + Double.BYTES * vector.entries()).putInt(~patterns[k]);
        for (int entry = 0; entry < vector.entries(); entry++) {
          room.putDouble(vector.value(entry));
        }
      } else {
        patterns[k] = k;
        Uncheck.run(
            () -> {
              out.putInt(KINDS.indexOf(kindOf(value)));
              ExampleFormat.writeField(value, out);
            });
      }
    }
    starts[values.size()] = values.size();
    out.room(Integer.BYTES * starts.length).asIntBuffer().put(starts);
    ByteBuffer all = out.room(0);
    all.position(all.position() + Integer.BYTES * starts.length);
    return out.bytes();
  }

  public static byte[] bytes(List<Example> examples) {
    List<Object> values = new ArrayList<>();
    examples.forEach(example -> values.addAll(example.fields()));
    return bytes(values, examples.isEmpty() ? 1 : examples.get(0).fields().size());
  }

  private static Field.Kind kindOf(Object value) {
    return value instanceof Vector
        ? Field.Kind.ANY
        : value instanceof Tree
            ? Field.Kind.TREE
            : value instanceof Graph ? Field.Kind.GRAPH : Field.Kind.STRING;
  }

  private static boolean haveSameIndices(Vector one, Vector other) {
    int same = 0;
    while (one.entries() == other.entries()
        && same < one.entries()
        && one.index(same) == other.index(same)) {
      same++;
    }
    return same == one.entries() && same == other.entries();
  }

  /** Returns the examples of so many fields at some positions. */
  public List<Example> examples(int fields, int[] positions) {
    List<Example> examples = new ArrayList<>(positions.length);
    Object[] values = new Object[fields];
    for (int position : positions) {
      for (int f = 0; f < fields; f++) {
        values[f] = get(position * fields + f);
      }
      examples.add(new Example(List.of(values)));
    }
    return examples;
  }

  public List<Example> examples(int fields) {
    return examples(fields, IntStream.range(0, size / fields).toArray());
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Object get(int position) {
    int start = bytes.getInt(places + Integer.BYTES * Objects.checkIndex(position, size));
    int kind = bytes.getInt(start);
    if (kind >= 0) {
      bytes.position(start + Integer.BYTES);
      return Uncheck.get(() -> ExampleFormat.read(KINDS.get(kind), in, ModelFile.VERSION));
    }
    if (!patterns.containsKey(kind)) {
      patterns.put(kind, (Vector) get(~kind));
    }
    Vector pattern = patterns.get(kind);
    double[] values = new double[pattern.entries()];
    for (int entry = 0; entry < values.length; entry++) {
      values[entry] = bytes.getDouble(start + Integer.BYTES + Double.BYTES * entry);
    }
    return pattern.withValues(values);
  }

  public static byte[] bytes(Preprocessing preprocessing) {
    Buffers.Output out = new Buffers.Output();
    Uncheck.run(() -> FieldFormat.write(preprocessing, out));
    return out.bytes();
  }

  public static Preprocessing preprocessing(byte[] packed) {
    return Uncheck.get(
        () ->
            new FieldFormat.Reader(new Buffers.Input(ByteBuffer.wrap(packed)), ModelFile.VERSION)
                .read());
  }
}
