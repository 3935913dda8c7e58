package org.gramian;

/**
 * Hears what Gramian has to say while it works, since the library never prints. Calls may come from
 * any of a job's threads, but one at a time.
 */
public interface Listener {
  /** Ignores everything. */
  Listener SILENT = new Listener() {};

  /**
   * Reports on a running fit, at most ten times a second.
   *
   * @param fraction an estimate of how much is done, which rises from 0 to 1
   * @param gap the largest violation of the optimality conditions in a machine being solved; NaN
   *     during a search
   */
  default void progress(double fraction, double gap) {}

  /** Reports a choice that was made for the user, or something that they should look into. */
  default void note(String message) {}

  /** Reports the same where it points to settings. By default they are spelt as in Java. */
  default void note(Message message) {
    note(message.toString());
  }
}
