package org.gramian.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.gramian.data.internal.io.AtomicFile;

/** Starts the command line in a process of its own. */
public final class Main {
  /** A fit that was told to stop has this long to save its model. */
  private static final int SECONDS_TO_SAVE = 30;

  private Main() {}

  public static void main(String[] args) {

    // No flag takes a date or an address, and loading those classes slows every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|net).*");
    Startup.start(args);
    CountDownLatch finished = new CountDownLatch(1);
    Thread main = Thread.currentThread();
    Terminal terminal = Terminal.ofProcess();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopInOrder(main, finished, terminal)));
    int status = Gramian.run(args, terminal);
    finished.countDown();
    System.exit(status);
  }

  /**
   * Gives a command that got a signal the time to end by itself. One that is stuck, as on a pipe,
   * leaves no half-written file either.
   */
  private static void stopInOrder(Thread main, CountDownLatch finished, Terminal terminal) {
    try {
      if (terminal.stop().give() && finished.await(SECONDS_TO_SAVE, TimeUnit.SECONDS)) {
        return;
      }
      main.interrupt();
      if (!finished.await(500, TimeUnit.MILLISECONDS)) {
        AtomicFile.abandonAll();
        // If stderr is the pipe that is stuck, saying so must not keep the process alive.
        Thread farewell = new Thread(() -> Failures.tellChanges(terminal));
        farewell.start();
        farewell.join(100);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
