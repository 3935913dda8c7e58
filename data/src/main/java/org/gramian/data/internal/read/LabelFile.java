package org.gramian.data.internal.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Numbers;

/** The labels of another file's records: one a line, or an array of NumPy's. */
final class LabelFile {
  private final Path path;
  private final List<String> labels;
  private int taken;

  LabelFile(Path path) throws IOException {
    this.path = path;
    Source source = Source.of(path);
    try (OpenFile file =
        new OpenFile(source, source.parts().get(0), Map.of(), new Remarks(), Optional.empty())) {
      this.labels =
          NumpyArray.isNextIn(file.bytes())
              ? new NumpyArray(file.name(), file.bytes()).labels()
              : lines(file.lines());
    }
  }

  private static List<String> lines(Lines lines) throws IOException {
    List<String> labels = new ArrayList<>();
    for (String line = lines.nextFilled(); line != null; line = lines.nextFilled()) {
      labels.add(line);
    }
    return labels;
  }

  /** Returns the label of the record to come, which is empty if there are too few. */
  String next() {
    return taken < labels.size() ? labels.get(taken) : "";
  }

  /** Hears whether that record came. */
  void heard(boolean came, String source) {
    if (came == (taken == labels.size())) {
      throw new InputException(
          path
              + " has "
              + Numbers.count(labels.size(), "label", "labels")
              + ", but "
              + source
              + " has "
              + (came ? "more" : "only " + taken)
              + " rows. Give one label a line for each row, with no header.");
    }
    taken += came ? 1 : 0;
  }
}
