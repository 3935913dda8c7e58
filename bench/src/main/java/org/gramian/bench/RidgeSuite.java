package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;

/** Times the first fit of a process to 10,000 rows against scikit-learn's KernelRidge. */
record RidgeSuite(Workspace workspace) {
  private static final int ROWS = 10_000;
  private static final double GAMMA = 0.125;

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table = new Markdown(1, "Ridge, 10,000 rows", "KernelRidge", "Gramian", "ratio");
    for (String name : new String[] {"kin40k", "cadata"}) {
      for (int c : new int[] {1, 1000}) {
        add(PublicTable.named(name), c, table);
      }
    }
    return table;
  }

  private void add(PublicTable data, int c, Markdown table)
      throws IOException, InterruptedException {
    String training = data.training(workspace, ROWS).toString();
    Path model = workspace.file("models", "ridge.model");
    TimedProcess peer =
        TimedProcess.succeed(
            workspace.peer(
                "python",
                "ridge.py",
                training,
                data.test(workspace).toString(),
                "" + c,
                "" + GAMMA));
    double ours =
        TimedProcess.median(
            TimedProcess.repeat(
                workspace.launcher(
                    "train",
                    training,
                    "--target=y",
                    "--learner=ridge",
                    "--scale=standard",
                    "--kernel=gaussian(gamma=" + GAMMA + ")",
                    "-C",
                    "" + c,
                    "--json",
                    "-o",
                    model.toString()),
                Figures.RUNS),
            run -> run.numbers("\"fit_seconds\":([\\d.]+)").sum());
    if (Math.abs(data.error(workspace, model) / peer.number("error") - 1) > 1e-5) {
      throw new BenchmarkException(
          "the ridges of " + data.name() + " differ in their test errors.");
    }
    table.add(data.name() + ", C = " + c, peer.number("fit"), ours, peer.number("fit") / ours);
  }
}
