package org.gramian.bench;

import java.io.IOException;
import java.util.List;

/** The two ends of the scale: the start of a process and one tile, many classes and more rows. */
record ScaleSuite(Workspace workspace, Measurements measurements) {
  private static final int STARTS = 21;

  /** Does nothing, so that it times the start of a JVM. */
  public static final class Bare {
    private Bare() {}

    public static void main(String[] args) {}
  }

  String markdown() throws IOException, InterruptedException {
    return start() + "\n" + tiles() + "\n" + growth();
  }

  private Markdown start() throws IOException, InterruptedException {
    List<String> bare =
        List.of(
            Workspace.java(),
            "-cp",
            workspace.root().resolve("bench/target/classes").toString(),
            Bare.class.getName());
    List<String> train =
        workspace.launcher(
            "train",
            workspace.data(Case.HEART, "train").toString(),
            "-o",
            workspace.model(Case.HEART).toString());
    TimedProcess.Pair times = TimedProcess.inTurns(bare, train, STARTS);
    return new Markdown(1, "Start", "A bare JVM", "gramian train", "times as long")
        .add("heart_scale", times.first(), times.second(), times.second() / times.first());
  }

  private Markdown tiles() throws IOException, InterruptedException {
    String program = workspace.file("programs", "fma_peak").toString();
    TimedProcess.succeed(
        List.of(
            "cc",
            "-O2",
            "-march=native",
            "-ffp-contract=fast",
            workspace.root().resolve("bench/peers/fma_peak.c").toString(),
            "-o",
            program));
    Markdown table = new Markdown(1, "Dense Gaussian tile, one core", "GFLOP/s", "FMA peak", "%");
    for (int features : new int[] {22, 256, 784}) {
      double ours =
          TileTimes.flops(features)
              / 1e9
              / workspace.inOwnJvm(TileTimes.class, "" + features).number("product");
      double peak = TimedProcess.succeed(List.of(program)).number("peak");
      table.add(features + " features", ours, peak, 100 * ours / peak);
    }
    return table;
  }

  private Markdown growth() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(
            1,
            "Case",
            "Fit: LIBSVM",
            "Gramian",
            "ratio",
            "Process: LIBSVM",
            "Gramian",
            "Peak MB: LIBSVM",
            "Gramian");
    Case a9a = Case.named("a9a");
    Case ijcnn1 = Case.named("ijcnn1");
    for (Case problem : List.of(a9a.head(3256), a9a, ijcnn1.head(4999), ijcnn1, Case.SECTOR)) {
      Figures theirs = measurements.of(problem, Tool.LIBSVM);
      Figures ours = measurements.of(problem, Tool.GRAMIAN);
      table.add(
          problem.name(),
          theirs.get(Figures.FIT),
          ours.get(Figures.FIT),
          theirs.get(Figures.FIT) / ours.get(Figures.FIT),
          theirs.get(Figures.WHOLE),
          ours.get(Figures.WHOLE),
          theirs.get(Figures.MEGABYTES),
          ours.get(Figures.MEGABYTES));
    }
    return table;
  }
}
