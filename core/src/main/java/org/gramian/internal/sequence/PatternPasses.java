package org.gramian.internal.sequence;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.List;
import org.gramian.internal.run.Interrupts;

/** Compares every column with a group of rows at once, one gap pattern at a time. */
final class PatternPasses implements WindowBlock.Passes {
  private final List<GapPattern> patterns;
  private final WindowBlock block;
  private final int longestRow;
  private final int[] rowSlots;
  private final int[] columnSlots;
  private final LaneCounts counts = new LaneCounts();

  PatternPasses(List<GapPattern> patterns, WindowBlock block) {
    this.patterns = patterns;
    this.block = block;
    this.longestRow = block.rows.longest();
    this.rowSlots = new int[block.rows.all().size()];
    this.columnSlots = new int[block.columns.all().size()];
  }

  @Override
  public void run(int pass) {
    GapPattern pattern = patterns.get(pass);
    int slots = number(pattern);
    // Narrow lanes take twice the rows, but would fill too often where keys repeat.
    boolean narrow = block.rows.size() > LaneCounts.WIDE_ROWS && longestRow <= pattern.keys();
    int group = narrow ? WindowBlock.GROUP : LaneCounts.WIDE_ROWS;
    int[] next = block.rows.starts().clone();
    for (int first = 0; first < block.rows.size(); first += group) {
      int end = Math.min(block.rows.size(), first + group);
      for (boolean more = true; more; ) {
        Interrupts.check();
        counts.reset(slots, narrow);
        more = false;
        for (int row = first; row < end; row++) {
          next[row] = counts.add(row - first, rowSlots, next[row], block.rows.starts()[row + 1]);
          more |= next[row] < block.rows.starts()[row + 1];
        }
        addMatches(first, block.width(end), pattern.weight());
      }
    }
  }

  private void addMatches(int firstRow, int columns, double weight) {
    int[] starts = block.columns.starts();
    for (int c = 0; c < columns; c++) {
      counts.addMatches(
          columnSlots,
          starts[c],
          starts[c + 1],
          weight,
          block.sums(firstRow),
          WindowBlock.place(firstRow, c));
    }
  }

  /**
   * Gives equal keys equal slots, and returns their number. A row's window that can match nothing
   * has none.
   */
  private int number(GapPattern pattern) {
    long[] rows = block.rows.all().letters();
    long[] columns = block.columns.all().letters();
    int slots = (int) pattern.keys();
    if (pattern.isDirect()) {
      pattern.keys(rows, rowSlots);
      pattern.keys(columns, columnSlots);
    } else {
      // Slot 0 is for the keys that no row has.
      LongIntHashMap slotOfKey = new LongIntHashMap(Math.min(rows.length, 1 << 16), 0.25);
      for (int w = 0; w < rows.length; w++) {
        slotOfKey.putIfAbsent(rows[w] & pattern.kept(), slotOfKey.size() + 1);
        rowSlots[w] = slotOfKey.get(rows[w] & pattern.kept());
      }
      for (int w = 0; w < columns.length; w++) {
        columnSlots[w] = slotOfKey.get(columns[w] & pattern.kept());
      }
      slots = slotOfKey.size() + 1;
    }
    for (int w = 0; w < block.rows.all().unknown().length; w++) {
      rowSlots[w] = block.rows.all().canMatch(w, pattern) ? rowSlots[w] : -1;
    }
    return slots;
  }
}
