package org.gramian.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * One finished run of a command.
 *
 * @param secondsToLastOutput when it last wrote to stdout or stderr
 * @param peakMegabytes its largest resident size, or zero where there is no /proc
 */
record TimedProcess(
    List<String> command,
    int status,
    String output,
    double seconds,
    double secondsToLastOutput,
    double peakMegabytes) {
  private static final int POLL_MILLIS = 20;

  static TimedProcess run(List<String> command) throws IOException, InterruptedException {
    return run(command, 1e6);
  }

  /** Kills the command if it runs for longer than this many seconds. */
  static TimedProcess run(List<String> command, double limit)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    CompletableFuture<Double> peak = CompletableFuture.supplyAsync(() -> watchMemory(process));
    CompletableFuture<Void> killer =
        CompletableFuture.runAsync(
            process.toHandle()::destroyForcibly,
            CompletableFuture.delayedExecutor((long) limit + 1, TimeUnit.SECONDS));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    long lastOutput = start;
    try (InputStream in = process.getInputStream()) {
      byte[] buffer = new byte[1 << 16];
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        lastOutput = System.nanoTime();
        output.write(buffer, 0, read);
      }
    }
    int status = process.waitFor();
    killer.cancel(false);
    double seconds = (System.nanoTime() - start) / 1e9;
    return new TimedProcess(
        command,
        status,
        output.toString(StandardCharsets.UTF_8),
        seconds,
        (lastOutput - start) / 1e9,
        peak.join());
  }

  static TimedProcess succeed(List<String> command) throws IOException, InterruptedException {
    return run(command).succeeded();
  }

  TimedProcess succeeded() {
    if (status != 0) {
      throw new BenchmarkException(
          String.join(" ", command) + " ended with status " + status + ":\n" + output);
    }
    return this;
  }

  /** Runs a command this often, or once if it takes minutes. */
  static List<TimedProcess> repeat(List<String> command, int times)
      throws IOException, InterruptedException {
    List<TimedProcess> runs = new ArrayList<>(List.of(succeed(command)));
    while (runs.get(0).seconds <= Figures.MOST_SECONDS_TO_REPEAT && runs.size() < times) {
      runs.add(succeed(command));
    }
    return runs;
  }

  /** The median seconds of two commands. */
  record Pair(double first, double second) {}

  /** Runs two commands in turn, so that a slow spell of the machine falls on both. */
  static Pair inTurns(List<String> first, List<String> second, int turns)
      throws IOException, InterruptedException {
    List<TimedProcess> firsts = new ArrayList<>();
    List<TimedProcess> seconds = new ArrayList<>();
    while (firsts.size() < turns) {
      firsts.add(succeed(first));
      seconds.add(succeed(second));
    }
    return new Pair(median(firsts, TimedProcess::seconds), median(seconds, TimedProcess::seconds));
  }

  static double median(List<TimedProcess> runs, ToDoubleFunction<TimedProcess> figure) {
    return Figures.median(runs.stream().mapToDouble(figure));
  }

  private static double watchMemory(Process process) {
    Path status = Path.of("/proc", Long.toString(process.pid()), "status");
    double kilobytes = 0;
    try {
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        kilobytes =
            Math.max(kilobytes, numbers("VmHWM:\\s*(\\d+)", Files.readString(status)).sum());
      }
    } catch (IOException ended) {
      return kilobytes / 1024;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return kilobytes / 1024;
  }

  /** Returns the median of the numbers on the lines "name: number". */
  double number(String name) {
    return Figures.median(numbers("(?m)^" + Pattern.quote(name) + ": (\\S+)"));
  }

  /** Returns the first group of each match in the output, as a number. */
  DoubleStream numbers(String pattern) {
    return numbers(pattern, output);
  }

  private static DoubleStream numbers(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .mapToDouble(match -> Double.parseDouble(match.group(1)));
  }
}
