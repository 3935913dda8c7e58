package org.gramian.cli;

import java.io.File;
import org.gramian.internal.arithmetic.Backends;

/** Gets the SIMD back end ready. */
final class VectorApi {
  /** A command on smaller files ends sooner if the back end is left cold. */
  private static final long LARGE_FILE_BYTES = 150_000;

  private VectorApi() {}

  /**
   * Brings in the module without {@code --add-modules}, which prints a warning at every start. The
   * jar's manifest grants access to the JDK's internal method for this.
   */
  static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException | RuntimeException unavailable) {
      // The plain back end gives the same results, and train reports which one ran.
    }
  }

  /** Starts the warm-up beside the parsing and the reading, if a large file is to be learned. */
  static void warmUpFor(String[] args) {
    if (args.length < 2 || !(args[0].equals("train") || args[0].equals("cv"))) {
      return;
    }
    if (new File(args[1]).length() >= LARGE_FILE_BYTES) {
      Thread thread = new Thread(Backends::warmUp, "gramian-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }
}
