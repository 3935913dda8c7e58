package org.gramian.internal.count;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.internal.run.Interrupts;

/** Adds up the features of one example, by their numbers. */
public final class Tally {
  /** Equal features are merged once this many are waiting, so that repeats take no memory. */
  private static final int MOST_WAITING = 1 << 16;

  /** Each entry's feature, with the place of its amount in the low half. */
  private final LongArrayList entries = new LongArrayList(64);

  private DoubleArrayList amounts = new DoubleArrayList(64);
  private int merged;

  public void add(int feature) {
    add(feature, 1);
  }

  public void add(int feature, double amount) {
    entries.add((long) feature << 32 | amounts.size());
    amounts.add(amount);
    if (entries.size() - merged > Math.max(MOST_WAITING, merged)) {
      merge();
    }
  }

  private void merge() {
    Interrupts.check();
    long[] sorted = entries.buffer;
    Arrays.sort(sorted, 0, entries.size());
    DoubleArrayList sums = new DoubleArrayList(entries.size());
    for (int entry = 0; entry < entries.size(); ) {
      long feature = sorted[entry] >> 32;
      double sum = 0;
      for (; entry < entries.size() && sorted[entry] >> 32 == feature; entry++) {
        sum += amounts.buffer[(int) sorted[entry]];
      }
      sorted[sums.size()] = feature << 32 | sums.size();
      sums.add(sum);
    }
    amounts = sums;
    merged = sums.size();
    entries.resize(merged);
  }

  Vector toVector() {
    merge();
    int[] features = new int[merged];
    for (int entry = 0; entry < merged; entry++) {
      features[entry] = (int) (entries.buffer[entry] >> 32);
      if (!Double.isFinite(amounts.buffer[entry])) {
        throw new InputException(
            "a feature's value is beyond what a double can hold. Lower lambda.");
      }
    }
    return Vector.sparse(features, amounts.toArray());
  }
}
