package org.gramian.cli;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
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

  private Startup() {}

  static void start(String[] args) {
    if (learns(args)) {
      Thread thread = new Thread(() -> prepare(args), "gramian-warm-up");
      thread.setDaemon(true);
      // The command meets the same fault, such as a broken plug-in, and reports it.
      thread.setUncaughtExceptionHandler((self, failure) -> {});
      thread.start();
    }
  }

  private static void prepare(String[] args) {
    if (readsLargeFile(args)) {
      FrontEnd.warmUp();
    }
    if (!args[0].equals("svm-train")) {
      rehearse();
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

  /** Linking the library's classes takes longer than a small fit. A fit of two rows links them. */
  private static void rehearse() {
    try {
      InputStream rows =
          new ByteArrayInputStream("0 1:0\n1 1:1".getBytes(StandardCharsets.US_ASCII));
      Trainer.defaults()
          .fit(Dataset.read(DataSource.of(rows, "rehearsal")))
          .save(OutputStream.nullOutputStream());
      // The summary will ask, and the answer takes a search of the modules.
      FrontEnd.backend();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
