package org.gramian.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.gramian.data.internal.io.AtomicFile;

/** The benchmark of sequences, trees and graphs. */
record StructuredSuite(Workspace workspace) {

  /** A matrix whose peer has no package and so is not timed, with the sum that the peer gave. */
  private record Alone(String job, String title, double sum) {}

  /** The sums are GraKeL's for the graphs, and KeLP's for the trees. */
  private static final List<Alone> ALONE =
      List.of(
          new Alone("NCI1", "WL h=5 matrix, NCI1", 10508907614.0),
          new Alone("DD", "WL h=5 matrix, DD", 6608849666.0),
          new Alone("qc", "subset-tree matrix, questions", 35703014.2884));

  String markdown() throws IOException, InterruptedException {
    Markdown table =
        new Markdown(2, "Job", "Peer", "Its time", "Gramian", "ratio", "one thread", "ratio");
    for (Alone one : ALONE) {
      TimedProcess ours = ours(one.job, one.sum);
      table.add(one.title, "", "", ours.number("all threads"), "", ours.number("one thread"), "");
    }
    for (String set : List.of("EP300", "1.1")) {
      String file = workspace.dataFolder().resolve("sequences/" + set + ".train.fasta").toString();
      TimedProcess vectorizer =
          TimedProcess.succeed(workspace.peer("python", "spectrum.py", file, "5"));
      TimedProcess ours = ours(set, vectorizer.number("sum"));
      addRow(
          table, "spectrum k=5 matrix, " + set, "scikit-learn", vectorizer.number("seconds"), ours);
      if (set.equals("EP300")) {
        addRow(
            table,
            "spectrum k=5 matrix, " + set,
            "kernlab",
            TimedProcess.succeed(workspace.peer("Rscript", "spectrum.R", file, "5"))
                .number("seconds"),
            ours);
      }
    }
    return table + "\n" + growth() + "\n" + inTwoGigabytes();
  }

  private TimedProcess ours(String job, double reference) throws IOException, InterruptedException {
    return workspace.inOwnJvm(
        StructuredTimes.class, workspace.dataFolder().toString(), job, "" + reference);
  }

  private static void addRow(
      Markdown table, String job, String peer, double theirs, TimedProcess ours) {
    double all = ours.number("all threads");
    double one = ours.number("one thread");
    table.add(job, peer, theirs, all, theirs / all, one, theirs / one);
  }

  private Markdown growth() throws IOException, InterruptedException {
    TimedProcess run = ours("growth", 0);
    Markdown table = new Markdown(1, "One pair", "Size 100,000", "Size 1,000,000", "growth");
    for (String job : List.of("wl", "spectrum")) {
      double[] seconds = {run.number(job + " 100000"), run.number(job + " 1000000")};
      table.add(
          job.equals("wl") ? "WL h=3, by edges" : "spectrum k=50, by letters",
          seconds[0],
          seconds[1],
          seconds[1] / seconds[0]);
    }
    return table;
  }

  private Markdown inTwoGigabytes() throws IOException, InterruptedException {
    String model = workspace.file("models", "structured.model").toString();
    Path data = workspace.dataFolder();
    Markdown table = new Markdown(1, "Whole process, 2 GB heap", "Seconds", "Peak MB");
    TimedProcess hiv =
        workspace.gramian(
            "2g",
            "train",
            data.resolve("molecules/HIV.csv.gz").toString(),
            "--target",
            "HIV_active",
            "--kernel",
            "normalize(wl(h=3))",
            "-o",
            model);
    table.add("train on HIV, 41,127 molecules", hiv.seconds(), hiv.peakMegabytes());
    Path candidates = workspace.file("data", "candidates.fasta");
    AtomicFile.write(candidates, StructuredSuite::writeCandidates);
    workspace.gramian(
        "2g",
        "train",
        data.resolve("sequences/CTCF.train.fasta").toString(),
        "--target",
        "header",
        "-o",
        model);
    TimedProcess stream =
        workspace.gramian("2g", "predict", model, candidates.toString(), "-o", model + ".csv");
    return table.add(
        "predict a million sequences of 100 bases, gapped l=10 k=6",
        stream.seconds(),
        stream.peakMegabytes());
  }

  private static void writeCandidates(OutputStream out) throws IOException {
    Random random = new Random(0);
    for (int row = 0; row < 1_000_000; row++) {
      StringBuilder record = new StringBuilder(">candidate").append(row).append('\n');
      random.ints(100, 0, 4).forEach(base -> record.append("ACGT".charAt(base)));
      out.write(record.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
    }
  }
}
