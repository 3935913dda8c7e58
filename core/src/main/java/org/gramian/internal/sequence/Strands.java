package org.gramian.internal.sequence;

import java.util.Arrays;

/**
 * A sequence as it stands on each side of a kernel value.
 *
 * @param row its letters, and if both strands count, a barrier and their reverse complement
 * @param length the number of its own letters, which are all that a column needs
 */
public record Strands(int[] row, int length) {
  public int[] column() {
    return length == row.length ? row : Arrays.copyOf(row, length);
  }
}
