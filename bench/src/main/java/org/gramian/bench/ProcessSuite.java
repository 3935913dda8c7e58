package org.gramian.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gramian.pipeline.Model;

/** Times whole processes against LIBSVM where a JVM is weakest: at large C, and on small files. */
record ProcessSuite(Workspace workspace, Measurements measurements) {
  private static final int TURNS = 9;

  Markdown largeC() throws IOException, InterruptedException {
    return table("Large C", Case.LARGE_C);
  }

  /** Also times the launcher that EARLIER_GRAMIAN names, if it is set. */
  String small() throws IOException, InterruptedException {
    String earlier = System.getenv("EARLIER_GRAMIAN");
    return table("Small files", Case.SMALL) + (earlier == null ? "" : "\n" + against(earlier));
  }

  private Markdown table(String title, List<Case> cases) throws IOException, InterruptedException {
    Markdown table = new Markdown(1, title, "LIBSVM", "Gramian", "ratio");
    List<Double> ratios = new ArrayList<>();
    for (Case problem : cases) {
      Figures theirs = measurements.of(problem, Tool.LIBSVM);
      GramianRuns gramian = new GramianRuns(workspace);
      double ours =
          TimedProcess.median(
              TimedProcess.repeat(gramian.train(problem), Figures.RUNS), TimedProcess::seconds);
      gramian.checked(problem, Model.load(workspace.model(problem)), theirs);
      ratios.add(theirs.get(Figures.WHOLE) / ours);
      table.add(
          problem.title(), theirs.marked(Figures.WHOLE), ours, theirs.get(Figures.WHOLE) / ours);
    }
    return table.add("**geometric mean**", "", "", Figures.geometricMean(ratios));
  }

  private Markdown against(String earlier) throws IOException, InterruptedException {
    Markdown table = new Markdown(1, "Small files", "Earlier build", "This one", "share");
    List<Double> shares = new ArrayList<>();
    for (Case problem : Case.SMALL) {
      List<String> now = new GramianRuns(workspace).train(problem);
      List<String> before = Stream.concat(Stream.of(earlier), now.stream().skip(1)).toList();
      TimedProcess.Pair times = TimedProcess.inTurns(before, now, TURNS);
      double share = times.second() / times.first();
      shares.add(share);
      table.add(problem.title(), times.first(), times.second(), share);
    }
    return table.add("**geometric mean**", "", "", Figures.geometricMean(shares));
  }
}
