package org.gramian.internal.dot;

import java.util.Arrays;
import java.util.List;
import org.gramian.internal.arithmetic.Arithmetic;

/**
 * The entries of some sparse columns, grouped by feature. Features are found by hashing, so that a
 * small panel needs no table the size of a large vocabulary.
 */
final class InvertedIndex<A> {
  private static final int EMPTY = -1;
  private static final int GOLDEN_RATIO = 0x9e3779b9;

  private final int multiplier;
  private final int shift;
  private final int[] featureOfSlot;
  private final int[] starts;
  private final int[] columns;
  private final A values;

  /** Indexes the entries whose features are from {@code least} up to {@code vocabulary}. */
  InvertedIndex(List<Entries<A>> vectors, int least, int vocabulary, Arithmetic<A> arithmetic) {
    int entries = 0;
    for (Entries<A> vector : vectors) {
      entries = Math.addExact(entries, vector.features().length);
    }
    // Where there is a slot for every feature, each is its own hash.
    boolean direct = vocabulary / 4 <= entries;
    int slots = direct ? Math.max(1, vocabulary) : 4 * Integer.highestOneBit(entries + 1);
    multiplier = direct ? 1 : GOLDEN_RATIO;
    shift = direct ? 0 : Integer.numberOfLeadingZeros(slots) + 1;
    featureOfSlot = new int[slots];
    Arrays.fill(featureOfSlot, EMPTY);
    starts = new int[slots + 1];
    for (Entries<A> vector : vectors) {
      for (int feature : vector.features()) {
        if (feature >= least) {
          int slot = slotOf(feature);
          featureOfSlot[slot] = feature;
          starts[slot]++;
        }
      }
    }
    for (int slot = 1; slot <= slots; slot++) {
      starts[slot] += starts[slot - 1];
    }
    columns = new int[starts[slots]];
    values = arithmetic.row(columns.length);
    // Filling each group from its end leaves its start behind.
    for (int column = vectors.size() - 1; column >= 0; column--) {
      Entries<A> vector = vectors.get(column);
      for (int k = 0; k < vector.features().length; k++) {
        if (vector.features()[k] >= least) {
          int entry = --starts[slotOf(vector.features()[k])];
          columns[entry] = column;
          arithmetic.set(values, entry, arithmetic.get(vector.values(), k));
        }
      }
    }
  }

  /** Returns the slot of a feature's entries, which has none if no column has the feature. */
  int slotOf(int feature) {
    int slot = (feature * multiplier) >>> shift;
    while (featureOfSlot[slot] != feature && featureOfSlot[slot] != EMPTY) {
      slot = (slot + 1) & (featureOfSlot.length - 1);
    }
    return slot;
  }

  /** Returns a slot's first entry. Its entries end where the next slot's start. */
  int start(int slot) {
    return starts[slot];
  }

  int[] columns() {
    return columns;
  }

  A values() {
    return values;
  }
}
