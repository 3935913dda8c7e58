package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Model;

/**
 * Times approximate fits to files that the heap cannot hold, beside scikit-learn on as many rows as
 * it can.
 */
record LargeFileSuite(Workspace workspace) {
  private static final int RANK = 1000;
  private static final int PEER_ROWS = 2_000_000;
  private static final Pattern SOLVER = Pattern.compile("(?m)^solver: (.+): (\\S+) (\\S+)$");

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1, "Rank 1,000, from file to model", "Rows", "Seconds", "Peak MB", "Accuracy, %");
    String model = workspace.file("models", "curved.model").toString();
    String test = Curved.test(workspace);
    for (int rows : new int[] {PEER_ROWS, 10 * PEER_ROWS}) {
      String training = Curved.training(workspace, rows);
      List<TimedProcess> runs = new ArrayList<>();
      while (runs.size() < (rows == PEER_ROWS ? 3 : 1)) {
        runs.add(
            workspace.gramian(
                "1g",
                "train",
                training,
                "--kernel",
                Curved.KERNEL,
                "--approximate",
                "" + RANK,
                "-o",
                model));
      }
      table.add(
          "Gramian, 1 GB heap",
          Numbers.grouped(rows),
          TimedProcess.median(runs, TimedProcess::seconds),
          TimedProcess.median(runs, TimedProcess::peakMegabytes),
          Markdown.percent(ApproximationSuite.accuracy(Model.load(Path.of(model)), test)));
    }
    TimedProcess peer =
        TimedProcess.succeed(
            workspace.peer(
                "python",
                "nystroem_large.py",
                Curved.training(workspace, PEER_ROWS),
                test,
                "1",
                "" + Curved.GAMMA,
                "" + RANK));
    double before = peer.number("read") + peer.number("features");
    table.add(
        "scikit-learn: reading alone", Numbers.grouped(PEER_ROWS), peer.number("read"), "", "");
    table.add("and `Nystroem`", "", before, peer.peakMegabytes(), "");
    SOLVER
        .matcher(peer.output())
        .results()
        .forEach(
            solver ->
                table.add(
                    "and " + solver.group(1),
                    "",
                    before + Double.parseDouble(solver.group(2)),
                    "",
                    Markdown.percent(Double.parseDouble(solver.group(3)))));
    return table;
  }
}
