package org.gramian.data.internal.table;

import java.util.ArrayList;
import java.util.List;

/** The place of each record of a table, at eight bytes each. */
final class Places {
  final Doubles lines;
  private final Doubles empties;
  private final List<Run> runs;

  /** In a sample, the number that each row has in the whole. */
  private final Doubles rowNumbers = new Doubles();

  /** The records of one file, from the one at this position on. */
  private record Run(int start, Place first) {}

  Places() {
    this(new Doubles(), new Doubles(), new ArrayList<>());
  }

  private Places(Doubles lines, Doubles empties, List<Run> runs) {
    this.lines = lines;
    this.empties = empties;
    this.runs = runs;
  }

  Places withLines(Doubles others) {
    return new Places(others, empties, runs);
  }

  /** Adds a record of a sample. */
  void add(Place place, long rowNumber) {
    if (place.record() > 0) {
      runs.add(new Run(size(), place));
    }
    add(place);
    rowNumbers.add((double) rowNumber);
  }

  /** Returns a row's number from 1 without the empty records, if so many came before this table. */
  long rowNumber(int position, long rowsBefore) {
    return position < rowNumbers.size()
        ? (long) rowNumbers.get(position)
        : rowsBefore + position + 1 - emptiesBefore(position);
  }

  void add(Place place) {
    if (runs.isEmpty() || !runs.get(runs.size() - 1).first.source().equals(place.source())) {
      runs.add(new Run(size(), place));
    }
    lines.add((double) place.line());
  }

  /** Counts a record of which no message will speak: one that is empty, or else malformed. */
  void pass(boolean empty) {
    if (empty) {
      empties.add(size());
    }
    lines.add(0);
  }

  int size() {
    return lines.size();
  }

  private int emptiesBefore(int position) {
    int low = 0;
    for (int high = empties.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (empties.get(middle) < position) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  Place get(int position) {
    int k = runs.size() - 1;
    while (runs.get(k).start > position) {
      k--;
    }
    Run run = runs.get(k);
    return new Place(
        run.first.source(),
        run.first.record() == 0 ? 0 : run.first.record() + position - run.start,
        (long) lines.get(position));
  }
}
