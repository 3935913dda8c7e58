package org.gramian.data.internal.read;

import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.Format;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * The columns of a source.
 *
 * @param ownTarget the column that the format itself marks as the target, if there is one
 */
public record Header(String source, Format format, List<String> names, Optional<String> ownTarget) {
  public static final String LABEL = "label";
  public static final String FEATURES = "features";

  /** Returns the number of columns, less a target that the format itself supplies. */
  public int width() {
    return names.size() - (ownTarget.isPresent() ? 1 : 0);
  }

  public boolean hasVectors() {
    return format == Format.LIBSVM || format == Format.MATRIX;
  }

  public boolean isVector(int column) {
    return hasVectors() && names.get(column).equals(FEATURES);
  }

  /** Tells of rows that were passed over, if there were any. */
  public void noteEmptyRows(long count, Listener listener) {
    if (count > 0) {
      listener.note(
          "Passed over "
              + Numbers.count(count, "empty row", "empty rows")
              + " in "
              + source
              + ". Write NA in a field to keep its row.");
    }
  }

  /** Returns a column's position, or throws an error that says what it was wanted for. */
  public int find(String name, String purpose) {
    int column = names.indexOf(name);
    if (column < 0) {
      String advice =
          Text.nearest(name, names)
              .map(near -> "Did you mean " + Text.quoted(near) + "? ")
              .orElse("");
      throw new InputException(
          source
              + " has no column "
              + Text.quoted(name)
              + " "
              + purpose
              + ". "
              + advice
              + "Its columns are "
              + Text.listed(names)
              + ".");
    }
    return column;
  }
}
