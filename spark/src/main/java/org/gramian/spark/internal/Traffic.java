package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;

/** What the rounds of a fit cost, for the log. */
final class Traffic {
  private long rounds;
  private long sent;
  private long received;
  private long inTasks;

  /** When a task worked, by its executor's clock. */
  record Span(String executor, long start, long end) implements Serializable {}

  synchronized void sent(long bytes) {
    sent += bytes;
  }

  /** A round's tasks take as long as those of the busiest executor. */
  synchronized void round(long bytes, List<Span> tasks) {
    rounds++;
    received += bytes;
    inTasks +=
        tasks.stream().collect(Collectors.groupingBy(Span::executor)).values().stream()
            .mapToLong(
                own ->
                    own.stream().mapToLong(Span::end).max().orElseThrow()
                        - own.stream().mapToLong(Span::start).min().orElseThrow())
            .max()
            .orElse(0);
  }

  synchronized String describe(int partitions, long nanos) {
    return "The fit took "
        + rounds
        + " rounds over "
        + partitions
        + " partitions, and "
        + Numbers.rounded((double) (nanos - inTasks) / 1e9, 3)
        + " s beside their tasks. The driver broadcast "
        + sent
        + " bytes and was sent "
        + received
        + ".";
  }
}
