package org.gramian.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Starts the command line in a process of its own. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {

    // No flag takes a date or an address, and loading those classes slows every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|net).*");
    Startup.start(args);
    CountDownLatch finished = new CountDownLatch(1);
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopInOrder(main, finished)));
    int status = Gramian.run(args, Terminal.ofProcess());
    finished.countDown();
    System.exit(status);
  }

  /** Gives a command that got a signal the time to remove a half-written file. */
  private static void stopInOrder(Thread main, CountDownLatch finished) {
    main.interrupt();
    try {
      boolean unused = finished.await(500, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
