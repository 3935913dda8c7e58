package org.gramian.cli.svm;

import java.util.ArrayList;
import java.util.List;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.libsvm.CNumbers;
import org.gramian.data.internal.libsvm.Ranges;

/** Writes rows as svm-scale does: without constant features, and without results of zero. */
final class Scaler {
  private final Ranges ranges;

  /** What stands for each feature that a row lacks, where that is not zero. */
  private final List<Absent> absent = new ArrayList<>();

  private long entries;

  private record Absent(int index, String text) {}

  Scaler(Ranges ranges) {
    this.ranges = ranges;
    for (int index : ranges.features().tailMap(1).keySet()) {
      absent.add(new Absent(index, pair(index, 0)));
    }
    absent.removeIf(feature -> feature.text.isEmpty());
  }

  /** Returns the number of pairs written so far. */
  long entries() {
    return entries;
  }

  /** Returns one row's line. */
  String text(Vector row, double target) {
    double label =
        ranges
            .target()
            .map(y -> finite(y.range().map(target, y.limits()), "the label"))
            .orElse(target);
    StringBuilder line = new StringBuilder(CNumbers.full(label)).append(' ');
    int next = 0;
    for (int entry = 0; entry < row.entries(); entry++) {
      for (; next < absent.size() && absent.get(next).index <= row.index(entry); next++) {
        append(absent.get(next).index < row.index(entry) ? absent.get(next).text : "", line);
      }
      append(pair(row.index(entry), row.value(entry)), line);
    }
    absent.subList(next, absent.size()).forEach(feature -> append(feature.text, line));
    return line.append('\n').toString();
  }

  private void append(String pair, StringBuilder line) {
    entries += pair.isEmpty() ? 0 : 1;
    line.append(pair);
  }

  private String pair(int index, double value) {
    Ranges.Range range = ranges.features().get(index);
    double scaled =
        range == null || range.least() == range.most() ? 0 : range.map(value, ranges.limits());
    return scaled == 0 ? "" : index + ":" + CNumbers.brief(finite(scaled, "a feature")) + " ";
  }

  private static double finite(double scaled, String what) {
    if (!Double.isFinite(scaled)) {
      throw new InputException(
          "ERROR: "
              + what
              + " has no finite value once it is scaled. Correct the extreme values, or the range file.");
    }
    return scaled;
  }
}
