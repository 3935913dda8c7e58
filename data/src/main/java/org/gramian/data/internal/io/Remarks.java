package org.gramian.data.internal.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.internal.text.Numbers;

/**
 * Collects what users should hear about many rows, and says each thing once. Any threads may add.
 */
public final class Remarks {
  private static final int MOST_SKIPS_SHOWN = 5;

  private final Set<String> notes = new TreeSet<>();
  private final Map<Counted, Long> counts = new HashMap<>();
  private final List<String> firstSkips = new ArrayList<>();
  private long skips;

  private record Counted(String before, String noun, String after) {}

  public synchronized void note(String message) {
    notes.add(message);
  }

  /** Counts one more of something. The message has the count and the noun between its two parts. */
  public synchronized void count(String before, String noun, String after) {
    counts.merge(new Counted(before, noun, after), 1L, Long::sum);
  }

  public synchronized void skip(InputException cause) {
    if (skips++ < MOST_SKIPS_SHOWN) {
      firstSkips.add(String.valueOf(cause.getMessage()));
    }
  }

  public synchronized Optional<String> firstSkip() {
    return firstSkips.stream().findFirst();
  }

  public synchronized Remarks copy() {
    Remarks copy = new Remarks();
    copy.notes.addAll(notes);
    copy.counts.putAll(counts);
    copy.firstSkips.addAll(firstSkips);
    copy.skips = skips;
    return copy;
  }

  public synchronized void report(Listener listener) {
    Set<String> messages = new TreeSet<>(notes);
    counts.forEach(
        (what, count) ->
            messages.add(
                what.before + Numbers.count(count, what.noun, what.noun + "s") + what.after));
    messages.forEach(listener::note);
    if (skips > 0) {
      listener.note(
          "Skipped "
              + Numbers.count(skips, "bad row", "bad rows")
              + (skips > MOST_SKIPS_SHOWN ? ". The first are:" : ":"));
      firstSkips.forEach(cause -> listener.note("  " + cause));
    }
  }
}
