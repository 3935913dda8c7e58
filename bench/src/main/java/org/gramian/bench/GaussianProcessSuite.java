package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.data.Learner;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/** Compares Gaussian processes that learn their parameters with scikit-learn's and GPyTorch's. */
record GaussianProcessSuite(Workspace workspace) {
  private static final int ROWS = 2000;

  /** Three matrices of as many rows, in doubles. */
  private static final String HEAP = 3 * Double.BYTES * ROWS * ROWS / 1024 + "k";

  private static final String BY_COLUMN = "gaussian(metric())";
  private static final String SEASONAL =
      "gaussian() + gaussian() * periodic(period=365.25) + rational_quadratic() + gaussian()";
  private static final String RESTARTS = "2";
  private static final int SPLITS = 20;

  private record Result(double likelihood, double seconds) {
    static Result of(TimedProcess peer) {
      return new Result(peer.number("likelihood"), peer.number("fit"));
    }

    String shown() {
      return String.format(Locale.ROOT, "%.2f", likelihood);
    }
  }

  /** Takes every regression table that has the rows. */
  Markdown speed() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Log likelihood, 2,000 rows",
            "scikit-learn",
            "s",
            "GPyTorch",
            "s",
            "Gramian",
            "s",
            "× scikit-learn",
            "× GPyTorch");
    for (String name : List.of("kin40k", "cadata", "abalone", "cpusmall", "pol", "pumadyn32nm")) {
      Path rows = PublicTable.named(name).training(workspace, ROWS);
      Result ours = gramian(rows, BY_COLUMN);
      Result sklearn = peer("scikit-learn", rows.toString());
      Result torch = peer("gpytorch", rows.toString());
      table.add(
          name,
          sklearn.shown(),
          sklearn.seconds,
          torch.shown(),
          torch.seconds,
          ours.shown(),
          ours.seconds,
          sklearn.seconds / ours.seconds,
          torch.seconds / ours.seconds);
    }
    return table;
  }

  Markdown peaks() throws IOException, InterruptedException {
    Markdown table = new Markdown(1, "Log likelihood", "scikit-learn", "s", "Gramian", "s");
    for (String name : List.of("concrete", "energy")) {
      Path rows = PublicTable.named(name).training(workspace, ROWS);
      add(name, peer("scikit-learn", rows.toString(), RESTARTS), gramian(rows, BY_COLUMN), table);
    }
    Path early = co2("early", line -> line.compareTo("1990") < 0);
    Path late = co2("late", line -> line.compareTo("1990") >= 0);
    TimedProcess peer =
        TimedProcess.succeed(workspace.peer("python", "co2.py", early.toString(), late.toString()));
    add("CO₂ before 1990", Result.of(peer), gramian(early, SEASONAL), table);
    return table.add(
        "its RMSE from 1990 on",
        Numbers.rounded(peer.number("error"), 5),
        "",
        Numbers.rounded(rmse(Model.load(model()), DataSource.of(late)), 5),
        "");
  }

  private static void add(String name, Result peer, Result ours, Markdown table) {
    table.add(name, peer.shown(), peer.seconds, ours.shown(), ours.seconds);
  }

  private Path co2(String part, Predicate<String> kept) throws IOException {
    List<String> lines = Files.readAllLines(workspace.unpacked("regression", "co2.csv"));
    return Files.write(
        workspace.file("tables", "co2-" + part + ".csv"),
        Stream.concat(
                lines.stream().limit(1),
                lines.stream().skip(1).filter(line -> !line.endsWith(",")).filter(kept))
            .toList());
  }

  Markdown molecules() throws IOException {
    List<String> lines = Files.readAllLines(workspace.unpacked("molecules", "Photoswitch.csv"));
    List<String> names = cells(lines.get(0));
    int[] columns = {names.indexOf("SMILES"), names.indexOf("E isomer pi-pi* wavelength in nm")};
    List<String> rows =
        lines.stream()
            .skip(1)
            .map(GaussianProcessSuite::cells)
            .filter(row -> !row.get(columns[1]).isEmpty())
            .map(row -> row.get(columns[0]) + "," + row.get(columns[1]))
            .toList();
    double[] errors = new double[SPLITS];
    for (int split = 0; split < SPLITS; split++) {
      List<String> shuffled = new ArrayList<>(rows);
      Collections.shuffle(shuffled, new Random(split));
      int cut = rows.size() * 4 / 5;
      errors[split] =
          rmse(
              Trainer.defaults()
                  .learner(Learner.GP)
                  .fit(Dataset.read(switches(shuffled.subList(0, cut)))),
              switches(shuffled.subList(cut, rows.size())));
    }
    double mean = Arrays.stream(errors).average().orElseThrow();
    return new Markdown(1, "Molecules", "rows", "mean RMSE", "its standard error")
        .add(
            "Photoswitch",
            rows.size(),
            mean,
            Math.sqrt(
                Arrays.stream(errors).map(error -> Math.pow(error - mean, 2)).sum()
                    / SPLITS
                    / (SPLITS - 1)));
  }

  /** Splits at the commas outside quotes. */
  private static List<String> cells(String line) {
    return List.of(line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1));
  }

  private DataSource switches(List<String> rows) throws IOException {
    return DataSource.of(
        Files.write(
            workspace.file("tables", "switches.csv"),
            Stream.concat(Stream.of("smiles,nm"), rows.stream()).toList()));
  }

  private static double rmse(Model model, DataSource rows) throws IOException {
    return Objects.requireNonNull(model.evaluate(rows, Resources.defaults()).metrics().get("rmse"))
        .orElseThrow();
  }

  private Path model() throws IOException {
    return workspace.file("models", "gp.model");
  }

  private Result peer(String... args) throws IOException, InterruptedException {
    return Result.of(TimedProcess.succeed(workspace.peer("python", "gp.py", args)));
  }

  private Result gramian(Path rows, String kernel) throws IOException, InterruptedException {
    TimedProcess run =
        workspace.gramian(
            HEAP,
            "train",
            rows.toString(),
            "--learner=gp",
            "--kernel=" + kernel,
            "--json",
            "-o",
            model().toString());
    return new Result(
        run.numbers("\"log_marginal_likelihood\":([-\\d.E]+)").sum(),
        run.numbers("\"fit_seconds\":([\\d.]+)").sum());
  }
}
