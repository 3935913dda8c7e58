package org.gramian.internal.run;

import java.time.Duration;
import java.util.function.Predicate;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;

/**
 * Passes on one part of a job's progress as that share of the whole, and the notes that pass a
 * test.
 */
public record Stage(Listener whole, double from, double to, Predicate<Message> passes)
    implements Listener {
  /** Returns the resources of a stage, which has that part of the time too. */
  public static Resources of(Resources resources, double from, double to) {
    Resources part = resources.listener(new Stage(resources.listener(), from, to, note -> true));
    double seconds = Deadline.secondsOf(resources);
    return Double.isInfinite(seconds)
        ? part
        : part.timeLimit(Duration.ofMillis((long) (1e3 * (to - from) * seconds)));
  }

  @Override
  public void progress(double fraction, double gap) {
    whole.progress(from + fraction * (to - from), gap);
  }

  @Override
  public void note(String message) {
    note(Message.of(message));
  }

  @Override
  public void note(Message message) {
    if (passes.test(message)) {
      whole.note(message);
    }
  }
}
