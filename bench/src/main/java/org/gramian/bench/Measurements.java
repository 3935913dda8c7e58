package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gramian.internal.text.Text;

/** Measures each tool on each case once, when that is first asked for. */
record Measurements(Workspace workspace) {
  Figures of(Case problem, Tool tool) throws IOException, InterruptedException {
    String name = problem.key() + "." + Text.word(tool);
    Path kept = workspace.file("results", name);
    Path once = workspace.file("timed-once", name);
    if (!Files.exists(kept) && !Files.exists(once)) {
      System.err.println(problem.key() + ": " + tool.title());
      Figures figures = measure(problem, tool);
      figures.save(figures.has(Figures.TIMED_ONCE) ? once : kept);
    }
    return Figures.load(Files.exists(kept) ? kept : once);
  }

  private Figures measure(Case problem, Tool tool) throws IOException, InterruptedException {
    if (tool == Tool.LIBSVM) {
      return new LibsvmPeer(workspace).measure(problem);
    }
    Figures reference = of(problem, Tool.LIBSVM);
    GramianRuns gramian = new GramianRuns(workspace);
    if (tool == Tool.GRAMIAN) {
      return gramian.measure(problem, reference);
    }
    // The others are checked against the model that this saves.
    of(problem, Tool.GRAMIAN);
    return switch (tool) {
      case ONEDAL -> new OneDalPeer(workspace).measure(problem, reference);
      case PLAIN -> gramian.asLibrary(problem);
      case OTHER_JDK -> gramian.onOtherJdk(problem);
      default -> JvmPeers.measure(workspace, problem, tool);
    };
  }
}
