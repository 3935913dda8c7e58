package org.gramian.data.internal.io;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.text.Numbers;

/**
 * Collects what users should hear about many rows, and says each thing once. Any threads may add.
 */
public final class Remarks {
  private static final int MOST_SKIPS_SHOWN = 5;

  private final List<Message> notes = new ArrayList<>();
  private final Map<Counted, Long> counts = new HashMap<>();
  private final List<Message> firstSkips = new ArrayList<>();
  private long skips;

  private record Counted(String before, String noun, String after) {}

  /** Adds a note, made of pieces as a {@link Message} is. */
  public synchronized void note(Object... pieces) {
    notes.add(Message.of(pieces));
  }

  /** Counts one more of something. The message has the count and the noun between its two parts. */
  public synchronized void count(String before, String noun, String after) {
    counts.merge(new Counted(before, noun, after), 1L, Long::sum);
  }

  public synchronized void skip(InputException cause) {
    if (skips++ < MOST_SKIPS_SHOWN) {
      firstSkips.add(cause.message());
    }
  }

  public synchronized Optional<Message> firstSkip() {
    return firstSkips.stream().findFirst();
  }

  /** Adds remarks to which nothing is being added any more, and returns these. */
  public synchronized Remarks addAll(Remarks more) {
    notes.addAll(more.notes);
    more.counts.forEach((what, count) -> counts.merge(what, count, Long::sum));
    for (Message cause : more.firstSkips) {
      if (firstSkips.size() < MOST_SKIPS_SHOWN) {
        firstSkips.add(cause);
      }
    }
    skips += more.skips;
    return this;
  }

  public synchronized boolean isEmpty() {
    return notes.isEmpty() && counts.isEmpty() && skips == 0;
  }

  public synchronized List<Message> messages() {
    Set<Message> sorted = new TreeSet<>(Comparator.comparing(Message::toString));
    sorted.addAll(notes);
    counts.forEach(
        (what, count) ->
            sorted.add(
                Message.of(
                    what.before, Numbers.count(count, what.noun, what.noun + "s"), what.after)));
    List<Message> messages = new ArrayList<>(sorted);
    if (skips > 0) {
      messages.add(
          Message.of(
              "Skipped ",
              Numbers.count(skips, "bad row", "bad rows"),
              skips > MOST_SKIPS_SHOWN ? ". The first are:" : ":"));
      firstSkips.forEach(cause -> messages.add(Message.of("  ", cause)));
    }
    return messages;
  }

  public void report(Listener listener) {
    messages().forEach(listener::note);
  }
}
