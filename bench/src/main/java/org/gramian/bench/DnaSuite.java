package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.gramian.pipeline.Trainer;

/** Training on the NFE2 peaks, against a build of LS-GKM. */
record DnaSuite(Workspace workspace) {
  private static final String FILES = "sequences/wgEncodeSydhTfbsGm12878Nfe2hStdAlnRep0.";
  private static final int RUNS = 3;

  String markdown() throws IOException, InterruptedException {
    String build = System.getenv("LSGKM");
    if (build == null) {
      return "The part \"dna\" needs LSGKM to name the folder with gkmtrain and gkmmatrix.\n";
    }
    Markdown table =
        new Markdown(
            1,
            "Kernel",
            "Largest difference",
            "Support vectors",
            "Test AUC",
            "Gramian",
            "LS-GKM, one thread",
            "ratio",
            "LS-GKM, `-T 4`",
            "ratio");
    addRow(table, Path.of(build), "gkm()", "-t 2 -l 11 -k 7 -d 3");
    addRow(table, Path.of(build), "gapped(strands=2)", "-t 0 -l 10 -k 6 -d 4");
    return table.toString();
  }

  private String file(String ending) {
    return workspace.dataFolder().resolve(FILES + ending).toString();
  }

  private List<String> peer(Path program, String flags, String part, Path output) {
    return Stream.of(
            List.of(program.toString()),
            List.of(flags.split(" ", -1)),
            List.of(file(part), file("neg." + part), output.toString()))
        .flatMap(List::stream)
        .toList();
  }

  private DataSource source(String part) {
    return DataSource.ofClasses(
        Map.of("1", Path.of(file(part)), "other", Path.of(file("neg." + part))));
  }

  private void addRow(Markdown table, Path build, String leaf, String flags)
      throws IOException, InterruptedException {
    String kernel = "normalize(" + leaf + ")";
    Path ours = workspace.file("models", "dna.model");
    Path theirs = workspace.file("models", "lsgkm");
    List<String> train =
        workspace.launcher(
            "train",
            "--class",
            "1=" + file("tr.fa"),
            "--class",
            "other=" + file("neg.tr.fa"),
            "--kernel",
            kernel,
            "-o",
            ours.toString());
    // Ours runs before, between and after, so that a slow spell of the machine falls on both.
    List<TimedProcess> runs = new ArrayList<>(TimedProcess.repeat(train, RUNS));
    double[] peer = new double[2];
    for (int turn = 0; turn < peer.length; turn++) {
      peer[turn] =
          TimedProcess.succeed(
                  peer(
                      build.resolve("gkmtrain"),
                      flags + " -m 4000 -T " + (turn == 0 ? 1 : 4),
                      "tr.fa",
                      theirs))
              .seconds();
      runs.addAll(TimedProcess.repeat(train, RUNS));
    }
    double seconds = TimedProcess.median(runs, TimedProcess::seconds);
    Model model = Model.load(ours);
    long support =
        Files.readAllLines(Path.of(theirs + ".model.txt")).stream()
                .dropWhile(line -> !line.equals("SV"))
                .count()
            - 1;
    table.add(
        "`" + kernel + "`",
        String.format(Locale.ROOT, "%.0e", difference(build, kernel, flags)),
        model.supportVectors() + " and " + support,
        Numbers.rounded(
            Objects.requireNonNull(
                    model.evaluate(source("test.fa"), Resources.defaults()).metrics().get("auc"))
                .orElseThrow(),
            4),
        seconds,
        peer[0],
        peer[0] / seconds,
        peer[1],
        peer[1] / seconds);
  }

  /** Compares the two matrices of the test sequences. */
  private double difference(Path build, String kernel, String flags)
      throws IOException, InterruptedException {
    Path matrix = workspace.file("data", "lsgkm.matrix");
    TimedProcess.succeed(peer(build.resolve("gkmmatrix"), flags, "test.fa", matrix));
    Iterator<String> lines = Files.readAllLines(matrix).iterator();
    Dataset data = Dataset.read(source("test.fa"));
    DoubleSummaryStatistics differences = new DoubleSummaryStatistics();
    Trainer.defaults()
        .kernel(kernel)
        .gram(
            data,
            data,
            row -> {
              String[] cells = lines.next().strip().split("\\s+", -1);
              IntStream.range(0, cells.length)
                  .forEach(
                      column ->
                          differences.accept(
                              Math.abs(row[column] - Double.parseDouble(cells[column]))));
            });
    return differences.getMax();
  }
}
