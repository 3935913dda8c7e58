package org.gramian.data.internal.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.gramian.internal.text.Text;

/** Reads what a {@link ValueOutput} wrote. */
abstract class ValueInput {
  /** The bytes are not what Gramian writes. */
  static final class Damage extends IOException {
    private static final long serialVersionUID = 1L;

    Damage(String what) {
      super(what);
    }
  }

  /** Reads one item of a list. */
  @FunctionalInterface
  interface Item<E> {
    E read() throws IOException;
  }

  static void expect(boolean holds, String otherwise) throws Damage {
    if (!holds) {
      throw new Damage(otherwise);
    }
  }

  int getInt() throws IOException {
    return next(Integer.BYTES).getInt();
  }

  int getCount() throws IOException {
    int count = getInt();
    expect(count >= 0, "a count is negative");
    return count;
  }

  boolean getBoolean() throws IOException {
    return getInt() != 0;
  }

  double getDouble() throws IOException {
    double value = next(Double.BYTES).getDouble();
    expect(Double.isFinite(value), "a number is not finite");
    return value;
  }

  String getString() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int left = getCount(); left > 0; left--) {
      bytes.write(next(1).get());
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  /** Reads a tag, and says whether it is the first of the two that may stand here. */
  boolean getEither(String first, String second) throws IOException {
    String tag = getString();
    expect(tag.equals(first) || tag.equals(second), "it has an unknown part " + Text.quoted(tag));
    return tag.equals(first);
  }

  <E extends Enum<E>> E getWord(E[] constants) throws IOException {
    String word = getString();
    return Arrays.stream(constants)
        .filter(constant -> Text.word(constant).equals(word))
        .findFirst()
        .orElseThrow(() -> new Damage("it has an unknown setting " + Text.quoted(word)));
  }

  <E> List<E> getList(Item<E> item) throws IOException {
    List<E> items = new ArrayList<>();
    for (int left = getCount(); left > 0; left--) {
      items.add(item.read());
    }
    return Collections.unmodifiableList(items);
  }

  /**
   * Reads a count and that many rising indices. The array grows as they arrive, so the count cannot
   * lie.
   */
  int[] getRisingInts() throws IOException {
    int count = getCount();
    int[] values = new int[Math.min(count, FrameOutput.FRAME_BYTES)];
    for (int k = 0; k < count; k++) {
      if (k == values.length) {
        values = Arrays.copyOf(values, (int) Math.min(count, 2L * k));
      }
      values[k] = getInt();
      expect(values[k] > (k == 0 ? -1 : values[k - 1]), "indices are out of order");
    }
    return values;
  }

  double[] getDoubles(int count) throws IOException {
    double[] values = new double[count];
    for (int k = 0; k < count; k++) {
      values[k] = getDouble();
    }
    return values;
  }

  /** Returns a buffer that has so many bytes of one value next. */
  abstract ByteBuffer next(int bytes) throws IOException;
}
