package org.gramian.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.internal.text.Numbers;

/** The benchmark of reading a million rows of 20 numbers and a class. */
record ReadingSuite(Workspace workspace) {
  private static final int ROWS = 1_000_000;
  private static final int COLUMNS = 20;
  private static final double DOUBLES = 8.0 * ROWS * COLUMNS;

  String markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            3,
            "File",
            "Digits",
            "Peer",
            "Its time",
            "Gramian",
            "ratio",
            "Process: peer",
            "Gramian",
            "Held, × the doubles",
            "Peak MB: peer",
            "Gramian");
    for (String format : List.of("csv", "libsvm")) {
      for (int digits : new int[] {6, 17}) {
        String file = file(format, digits).toString();

        List<String> command = new ArrayList<>(workspace.jvm(ReadingTimes.class, file));
        // The whole heap is no more than the target, so that reading fails if it needs more.
        command.addAll(1, List.of("-Xmx" + (long) (2 * DOUBLES) / 1024 + "k", "-Xmn24m"));
        List<TimedProcess> theirs = new ArrayList<>();
        List<TimedProcess> ours = new ArrayList<>();
        // In turns, so that a busy spell of the machine falls on both.
        for (int turn = 0; turn < Figures.RUNS; turn++) {
          theirs.add(checked(workspace.peer("python", "read.py", file)));
          ours.add(checked(command));
        }
        double theirTime = TimedProcess.median(theirs, run -> run.number("seconds"));
        double ourTime = TimedProcess.median(ours, run -> run.number("seconds"));
        table.add(
            format.toUpperCase(Locale.ROOT),
            digits,
            format.equals("csv") ? "pandas" : "scikit-learn",
            theirTime,
            ourTime,
            theirTime / ourTime,
            TimedProcess.median(theirs, TimedProcess::seconds),
            TimedProcess.median(ours, TimedProcess::seconds),
            TimedProcess.median(ours, run -> run.number("held")) / DOUBLES,
            TimedProcess.median(theirs, TimedProcess::peakMegabytes),
            TimedProcess.median(ours, TimedProcess::peakMegabytes));
      }
    }
    return table.toString();
  }

  private static TimedProcess checked(List<String> command)
      throws IOException, InterruptedException {
    TimedProcess run = TimedProcess.succeed(command);
    Timing.expect(run.number("rows") == ROWS, command + " lost rows.");
    return run;
  }

  private Path file(String format, int digits) throws IOException {
    Path file = workspace.file("data", "normal-" + digits + "." + format);
    if (!Files.exists(file)) {
      AtomicFile.write(file, out -> write(format.equals("csv"), digits, out));
    }
    return file;
  }

  private static void write(boolean csv, int digits, OutputStream out) throws IOException {
    Random random = new Random(digits);
    Writer text = new OutputStreamWriter(out, StandardCharsets.US_ASCII);
    if (csv) {
      text.write(
          IntStream.rangeClosed(1, COLUMNS)
              .mapToObj(column -> ",x" + column)
              .collect(Collectors.joining("", "y", "\n")));
    }
    for (int row = 0; row < ROWS; row++) {
      StringBuilder line = new StringBuilder().append(row % 2);
      for (int column = 1; column <= COLUMNS; column++) {
        line.append(csv ? "," : " " + column + ":")
            .append(Numbers.rounded(random.nextGaussian(), digits));
      }
      text.append(line).append('\n');
    }
    text.flush();
  }
}
