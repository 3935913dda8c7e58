package org.gramian.pipeline;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.gramian.Listener;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Counts, by column, the cells whose category training did not see. */
final class NewCategories implements Consumer<String> {
  private final Map<String, Long> counts = new TreeMap<>();

  @Override
  public void accept(String column) {
    counts.merge(column, 1L, Long::sum);
  }

  void report(Listener listener) {
    counts.forEach(
        (column, count) ->
            listener.note(
                "Column "
                    + Text.quoted(column)
                    + " has a category that training did not see in "
                    + Numbers.count(count, "row", "rows")
                    + ". It counts as none of the known ones."));
  }
}
