package org.gramian.cli;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.gramian.InputException;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/**
 * Gets the library ready on a spare thread, while the arguments are parsed and the data is read.
 */
final class Startup {
  /** A command on smaller files ends sooner if the back end is left cold. */
  private static final long LARGE_FILE_BYTES = 1_000_000;

  private static volatile CompletableFuture<Boolean> loaded =
      CompletableFuture.completedFuture(true);

  private Startup() {}

  static void start(String[] args) {
    CompletableFuture<Boolean> loading = new CompletableFuture<>();
    loaded = loading;
    Thread thread =
        new Thread(
            () -> {
              try {
                load();
              } finally {
                loading.complete(true);
              }
              if (learns(args) && readsLargeFile(args)) {
                FrontEnd.warmUp();
              }
              if (learns(args) && !args[0].equals("svm-train")) {
                rehearse();
              }
            },
            "gramian-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits for the module, since the back end is chosen only once. */
  static void awaitModule() {
    loaded.join();
  }

  /**
   * Brings in the module without {@code --add-modules}, which prints a warning at every start. The
   * jar's manifest grants access to the JDK's internal method for this.
   */
  private static void load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException | RuntimeException unavailable) {
      // The plain back end gives the same results, and train reports which one ran.
    }
  }

  private static boolean learns(String[] args) {
    return args.length > 1 && Set.of("train", "cv", "tune", "svm-train").contains(args[0]);
  }

  /** The data is the first file among the arguments. */
  private static boolean readsLargeFile(String[] args) {
    for (int k = 1; k < args.length; k++) {
      if (new File(args[k]).isFile()) {
        return new File(args[k]).length() >= LARGE_FILE_BYTES;
      }
    }
    return false;
  }

  /**
   * On a small file, linking the library's classes takes longer than the fit. A fit of two rows
   * links them.
   */
  private static void rehearse() {
    try {
      InputStream rows =
          new ByteArrayInputStream("0 1:0\n1 1:1".getBytes(StandardCharsets.US_ASCII));
      Trainer.defaults()
          .fit(Dataset.read(DataSource.of(rows, "rehearsal")))
          .save(OutputStream.nullOutputStream());

    } catch (IOException | InputException e) {
      // The command meets the same fault, such as a broken plug-in, and reports it.
    }
  }
}
