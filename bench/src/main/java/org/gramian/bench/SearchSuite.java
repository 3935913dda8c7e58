package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Times the search over C, the width and ε on the energy table, where it goes to very large C. */
record SearchSuite(Workspace workspace) {
  Markdown markdown() throws IOException, InterruptedException {
    PublicTable table = PublicTable.named("energy");
    Path model = workspace.file("models", "energy.model");
    List<TimedProcess> runs =
        TimedProcess.repeat(
            workspace.launcher(
                "tune",
                table.training(workspace, Integer.MAX_VALUE).toString(),
                "--target",
                "y",
                "--kernel",
                "gaussian()",
                "-o",
                model.toString()),
            Figures.RUNS);
    return new Markdown(1, "Search over C, γ and ε", "gramian tune", "Test RMSE")
        .add(
            "energy",
            TimedProcess.median(runs, TimedProcess::seconds),
            table.error(workspace, model));
  }
}
