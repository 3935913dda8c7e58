package org.gramian.data.internal.table;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing list of doubles. It is kept in chunks, so that growing never takes twice the room. */
final class Doubles {
  private static final int CHUNK_BITS = 12;
  private static final int CHUNK = 1 << CHUNK_BITS;

  private double[] last = new double[1];
  private double[][] chunks = {last};
  private int size;

  void add(double value) {
    int within = size & (CHUNK - 1);
    if (within == last.length || (within == 0 && size > 0)) {
      grow();
    }
    last[within] = value;
    size++;
  }

  private void grow() {
    int chunk = size >> CHUNK_BITS;
    if (chunk == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * chunk);
    }
    last = chunk == 0 ? Arrays.copyOf(last, 2 * size) : new double[CHUNK];
    chunks[chunk] = last;
  }

  double get(int position) {
    return chunks[position >> CHUNK_BITS][position & (CHUNK - 1)];
  }

  void writeTo(ByteBuffer bytes) {
    for (int first = 0; first < size; first += CHUNK) {
      int count = Math.min(CHUNK, size - first);
      bytes.asDoubleBuffer().put(chunks[first >> CHUNK_BITS], 0, count);
      bytes.position(bytes.position() + Double.BYTES * count);
    }
  }

  static Doubles readFrom(ByteBuffer bytes, int size) {
    Doubles read = new Doubles();
    for (int k = 0; k < size; k++) {
      read.add(bytes.getDouble());
    }
    return read;
  }

  int size() {
    return size;
  }
}
