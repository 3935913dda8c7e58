package org.gramian.cli;

import java.io.PrintStream;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * Shows notes and progress on stderr: one live line on a terminal, otherwise a line now and then.
 */
final class Display implements Listener, AutoCloseable {
  private static final double SECONDS_BEFORE_LIVE_LINE = 0.5;
  private static final double SECONDS_BETWEEN_LINES = 10;

  private final PrintStream err;
  private final boolean live;
  private volatile boolean quiet;
  private long start;
  private boolean started;
  private double lastLine;
  private boolean lineIsOpen;
  private Watcher watcher = (fraction, seconds) -> {};

  /** Hears how much of a fit took how long. Its own time does not count. */
  @FunctionalInterface
  interface Watcher {
    void heard(double fraction, double seconds);
  }

  Display(Terminal terminal, boolean quiet) {
    this.err = terminal.err();
    this.live = terminal.errIsScreen();
    this.quiet = quiet;
  }

  /** Shows no more notes or progress. */
  void hush() {
    quiet = true;
  }

  synchronized void watch(Watcher next) {
    watcher = next;
  }

  @Override
  public synchronized void progress(double fraction, double gap) {
    if (!started) {
      started = true;
      start = System.nanoTime();
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    long before = System.nanoTime();
    watcher.heard(fraction, seconds);
    start += System.nanoTime() - before;
    if (quiet) {
      return;
    }
    if (live && seconds >= SECONDS_BEFORE_LIVE_LINE) {
      err.print("\r" + describe(fraction, gap, seconds) + "\033[K");
      lineIsOpen = true;
    } else if (seconds - lastLine >= SECONDS_BETWEEN_LINES) {
      err.println(describe(fraction, gap, seconds));
      lastLine = seconds;
    }
  }

  static String describe(double fraction, double gap, double seconds) {
    String estimate =
        fraction < 0.02 ? "" : ", about " + duration(seconds * (1 - fraction) / fraction) + " left";
    return (Double.isNaN(gap) ? "Searching: " : "Training: ")
        + (int) (100 * fraction)
        + (Double.isNaN(gap) ? "%" : "%, gap " + Numbers.rounded(gap, 2))
        + ", "
        + duration(seconds)
        + " so far"
        + estimate;
  }

  static String duration(double seconds) {
    if (seconds < 100) {
      return Math.round(seconds) + " s";
    }
    return seconds < 6000 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }

  @Override
  public void note(String message) {
    if (!quiet) {
      alert(message);
    }
  }

  @Override
  public void note(Message message) {
    note(message.spelt(Flag::of));
  }

  /** Shows what explains an exit status, even when all else is quiet. */
  synchronized void alert(String message) {
    close();
    err.println(Text.printable(message));
  }

  /** Removes the live line. */
  @Override
  public synchronized void close() {
    if (lineIsOpen) {
      err.print("\r\033[K");
      lineIsOpen = false;
    }
  }
}
