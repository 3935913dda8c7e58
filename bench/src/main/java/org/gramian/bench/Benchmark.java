package org.gramian.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.gramian.InputException;
import org.gramian.data.internal.io.AtomicFile;

/** Runs the benchmark. Arguments: the checkout, the data folder, then --resume and any parts. */
public final class Benchmark {
  /** A part with a table of its own. */
  @FunctionalInterface
  private interface Part {
    Object markdown() throws IOException, InterruptedException;
  }

  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Workspace workspace = new Workspace(Path.of(args[0]), Path.of(args[1]));
    List<String> names = new ArrayList<>(List.of(args).subList(2, args.length));
    if (!names.remove("--resume")) {
      workspace.forgetResults();
    }
    try {
      byte[] report = run(workspace, names).getBytes(StandardCharsets.UTF_8);
      AtomicFile.write(workspace.work().resolve("results.md"), out -> out.write(report));
      System.out.writeBytes(report);
    } catch (BenchmarkException | InputException e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(1);
    }
  }

  private static String run(Workspace workspace, List<String> names)
      throws IOException, InterruptedException {
    Measurements measurements = new Measurements(workspace);
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("shifted", new ResultTable(Case.SHIFTED, measurements)::headline);
    parts.put("linear", new LinearSuite(workspace)::markdown);
    parts.put("large-c", new ProcessSuite(workspace, measurements)::largeC);
    parts.put("small", new ProcessSuite(workspace, measurements)::small);
    parts.put("read", new ReadingSuite(workspace)::markdown);
    parts.put("predict", new PredictionSuite(workspace, measurements)::markdown);
    parts.put("tune", new TuningSuite(workspace)::markdown);
    parts.put("search", new SearchSuite(workspace)::markdown);
    parts.put("accuracy", new AccuracySuite(workspace)::onSamples);
    parts.put("all-rows", new AccuracySuite(workspace)::onAllRows);
    parts.put("ridge", new RidgeSuite(workspace)::markdown);
    parts.put("gp", new GaussianProcessSuite(workspace)::speed);
    parts.put("gp-peaks", new GaussianProcessSuite(workspace)::peaks);
    parts.put("gp-molecules", new GaussianProcessSuite(workspace)::molecules);
    parts.put("coverage", new CoverageSuite(workspace)::coverage);
    parts.put("reasons", new CoverageSuite(workspace)::reasons);
    parts.put("scale", new ScaleSuite(workspace, measurements)::markdown);
    parts.put("jvm", new ResultTable(Case.SUITE, measurements)::onTheJvm);
    parts.put("python", new PythonSuite(workspace, measurements)::markdown);
    parts.put("family", new FamilySuite(workspace)::markdown);
    parts.put("tribuo", new TribuoSuite(workspace)::markdown);
    parts.put("approximate", new ApproximationSuite(workspace)::markdown);
    parts.put("large-files", new LargeFileSuite(workspace)::markdown);
    parts.put("long-fits", new LongFitSuite(workspace)::markdown);
    parts.put("spark", new SparkSuite(workspace)::markdown);
    parts.put("mkl", new GramianRuns(workspace)::kernelLearning);
    parts.put("structured", new StructuredSuite(workspace)::markdown);
    parts.put("dna", new DnaSuite(workspace)::markdown);
    parts.put("spellings", new MoleculeSuite(workspace)::spellings);
    parts.put("molecules", new MoleculeSuite(workspace)::scores);
    List<Case> cases =
        names.isEmpty()
            ? Case.SUITE
            : names.stream().filter(name -> !parts.containsKey(name)).map(Case::named).toList();
    StringJoiner text =
        new StringJoiner("\n")
            .add(
                "Seconds on "
                    + Runtime.getRuntime().availableProcessors()
                    + " cores, with Java "
                    + Runtime.version()
                    + ".\n");
    if (!cases.isEmpty()) {
      ResultTable table = new ResultTable(cases, measurements);
      text.add(table.headline());
      byte[] chart = table.chart().getBytes(StandardCharsets.UTF_8);
      AtomicFile.write(workspace.work().resolve("speed.svg"), out -> out.write(chart));
    }
    for (Map.Entry<String, Part> part : parts.entrySet()) {
      if (names.isEmpty() || names.contains(part.getKey())) {
        Path kept = workspace.file("results", part.getKey() + ".md");
        if (!Files.exists(kept)) {
          System.err.println(part.getKey());
          Files.writeString(kept, part.getValue().markdown().toString());
        }
        text.add(Files.readString(kept));
      }
    }
    return text.toString();
  }
}
