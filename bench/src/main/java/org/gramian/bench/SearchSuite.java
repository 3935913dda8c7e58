package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Model;

/** Times the automatic search on the energy table, where it goes to very large C. */
record SearchSuite(Workspace workspace) {
  Markdown markdown() throws IOException, InterruptedException {
    Path model = workspace.file("models", "energy.model");
    List<TimedProcess> runs =
        TimedProcess.repeat(
            workspace.launcher(
                "tune", part("train", '0').toString(), "--target", "y", "-o", model.toString()),
            Figures.RUNS);
    double error =
        Objects.requireNonNull(
                Model.load(model)
                    .evaluate(DataSource.of(part("test", '1')), Resources.defaults())
                    .metrics()
                    .get("rmse"))
            .orElseThrow();
    return new Markdown(1, "Automatic search", "gramian tune", "Test RMSE")
        .add("energy", TimedProcess.median(runs, TimedProcess::seconds), error);
  }

  /** Writes the rows that have this mark in the first split. */
  private Path part(String name, char mark) throws IOException {
    List<String> rows = Files.readAllLines(workspace.unpacked("regression", "energy.csv"));
    List<String> marks =
        Files.readAllLines(workspace.unpacked("regression", "energy.test_mask.csv"));
    List<String> lines = new ArrayList<>();
    lines.add(
        IntStream.range(1, rows.get(0).split(",", -1).length)
            .mapToObj(column -> "x" + column)
            .collect(Collectors.joining(",", "", ",y")));
    for (int row = 0; row < rows.size(); row++) {
      if (marks.get(row).charAt(0) == mark) {
        lines.add(rows.get(row));
      }
    }
    return Files.write(workspace.file("data", "energy-" + name + ".csv"), lines);
  }
}
