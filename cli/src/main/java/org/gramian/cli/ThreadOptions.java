package org.gramian.cli;

import org.gramian.Listener;
import org.gramian.Resources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of every command that computes. */
final class ThreadOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use (default: all cores).")
  @Nullable Integer threads;

  Resources resources(Listener listener) {
    Resources resources = Resources.defaults().listener(listener);
    return threads == null ? resources : resources.threads(threads);
  }
}
