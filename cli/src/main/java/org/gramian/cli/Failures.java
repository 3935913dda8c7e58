package org.gramian.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.TimeLimitException;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Turns whatever goes wrong into a message and an exit status. */
final class Failures {
  private Failures() {}

  /** Returns an exit status. */
  @FunctionalInterface
  interface Job {
    int run() throws IOException;
  }

  static int statusOf(Job job, Terminal terminal) {
    try {
      return job.run();
    } catch (BadRecord e) {
      return fail(
          terminal,
          Exit.BAD_INPUT,
          e.message().spelt(Flag::of)
              + "\nTo go on without such rows, pass --skip-bad-rows. If the file is misread, see --type, --format and --skip-lines.");
    } catch (InputException e) {
      return fail(terminal, Exit.BAD_INPUT, e.message().spelt(Flag::of));
    } catch (InvalidPathException e) {
      return fail(terminal, Exit.BAD_INPUT, e.getMessage());
    } catch (CancellationException e) {
      return interrupted(terminal);
    } catch (TimeLimitException e) {
      return fail(
          terminal,
          Exit.NOT_CONVERGED,
          "the time limit ran out before there was any result, so nothing was saved. Raise --time-limit, or try a cheaper kernel or smaller examples.");
    } catch (IOException e) {
      return failedIo(terminal, e);
    } catch (UncheckedIOException e) {
      return failedIo(terminal, e.getCause());
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
      if (isOutOfMemory(e)) {
        return heapTooSmall(terminal);
      }
      Optional<StackTraceElement> inPlugin =
          Arrays.stream(e.getStackTrace()).filter(Plugins::ran).findFirst();
      String culprit =
          inPlugin.isPresent()
              ? "a plug-in failed: "
              : "this is a bug in Gramian; please report it: ";
      String place =
          inPlugin
              .or(() -> Arrays.stream(e.getStackTrace()).findFirst())
              .map(frame -> " at " + frame)
              .orElse("");
      return fail(terminal, Exit.FAILED, culprit + e + place);
    }
  }

  /** A try wraps the JVM's one spare error if its body and its closing both throw that. */
  private static boolean isOutOfMemory(@Nullable Throwable e) {
    return e != null && (e instanceof OutOfMemoryError || isOutOfMemory(e.getCause()));
  }

  private static int heapTooSmall(Terminal terminal) {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return fail(
        terminal,
        Exit.FAILED,
        "the heap of "
            + Numbers.grouped(megabytes)
            + " MB is too small. Lower --memory, take fewer rows with --head, or give Java more"
            + " with GRAMIAN_OPTS=-Xmx"
            + 2 * megabytes
            + "m.");
  }

  private static int failedIo(Terminal terminal, @Nullable IOException e) {
    String message = e == null ? null : e.getMessage();
    if (Thread.currentThread().isInterrupted()) {
      return interrupted(terminal);
    }
    // Whoever reads the output has had enough, as head does. Other tools end silently too.
    return "Broken pipe".equals(message) ? Exit.BROKEN_PIPE : fail(terminal, Exit.FAILED, message);
  }

  private static int interrupted(Terminal terminal) {
    boolean untouched = terminal.changes().account().isEmpty();
    return fail(
        terminal,
        Exit.INTERRUPTED,
        untouched ? "interrupted. No file was changed." : "interrupted.");
  }

  /** Says what was written before a command was stopped, if anything was. */
  static void tellChanges(Terminal terminal) {
    terminal.changes().account().map(Text::printable).ifPresent(terminal.err()::println);
  }

  private static int fail(Terminal terminal, int status, @Nullable String message) {
    Stream<String> lines = String.valueOf(message).lines().map(Text::printable);
    terminal.err().println("gramian: " + lines.collect(Collectors.joining("\n")));
    tellChanges(terminal);
    return status;
  }
}
