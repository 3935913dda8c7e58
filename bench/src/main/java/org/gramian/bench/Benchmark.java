package org.gramian.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.io.AtomicFile;

/** Runs the suite. Arguments: the checkout, the data folder, then --resume and any cases. */
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Workspace workspace = new Workspace(Path.of(args[0]), Path.of(args[1]));
    List<String> names = new ArrayList<>(List.of(args).subList(2, args.length));
    boolean resume = names.remove("--resume");
    boolean all = names.isEmpty();
    boolean mkl = names.remove(MklFits.CASE) || all;
    boolean structured = names.remove(StructuredSuite.CASE) || all;
    try {
      List<Case> cases = all ? Case.SUITE : names.stream().map(Case::named).toList();
      String text =
          "Seconds on "
              + Runtime.getRuntime().availableProcessors()
              + " cores, with Java "
              + Runtime.version()
              + ".\n"
              + (cases.isEmpty() ? "" : "\n" + run(cases, workspace, resume))
              + (mkl ? "\n" + new GramianRuns(workspace).kernelLearning() : "")
              + (structured ? "\n" + new StructuredSuite(workspace).markdown() : "");
      byte[] report = text.getBytes(StandardCharsets.UTF_8);
      AtomicFile.write(workspace.work().resolve("results.md"), out -> out.write(report));
      System.out.writeBytes(report);
    } catch (BenchmarkException | InputException e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(1);
    }
  }

  private static String run(List<Case> cases, Workspace workspace, boolean resume)
      throws IOException, InterruptedException {
    ResultTable table = new ResultTable();
    for (Case problem : cases) {
      Path theirs = workspace.file("results", problem.name() + ".libsvm");
      Path ours = workspace.file("results", problem.name() + ".gramian");
      if (!resume || !Files.exists(ours)) {
        Files.deleteIfExists(ours);
        System.err.println(problem.name() + ": LIBSVM");
        new LibsvmPeer(workspace).measure(problem).save(theirs);
        System.err.println(problem.name() + ": Gramian");
        new GramianRuns(workspace).measure(problem, Figures.load(theirs)).save(ours);
      }
      table.add(problem, Figures.load(theirs), Figures.load(ours));
    }
    return table.markdown();
  }
}
