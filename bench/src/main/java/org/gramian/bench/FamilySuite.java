package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gramian.data.Learner;
import org.gramian.model.FitReport;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;

/**
 * Times the ν forms, one-class and probabilities. As a program it takes a variant's name and its
 * data.
 */
public record FamilySuite(Workspace workspace) {
  private enum Variant {
    NU_SVC("reuters", "-s 1 -n 0.05"),
    NU_SVR("cpusmall", "-s 4 -n 0.5"),
    ONE_CLASS("reuters", "-s 2 -n 0.05"),
    PROBABILITY("reuters", "-b 1");

    private final String data;
    private final String flags;

    Variant(String data, String flags) {
      this.data = data;
      this.flags = flags;
    }

    Trainer trainer() {
      Case problem = Case.named(data);
      Trainer plain = problem.kernelOnly(Runtime.getRuntime().availableProcessors());
      return switch (this) {
        case NU_SVC -> plain.learner(Learner.NU_SVC).nu(0.05);
        case NU_SVR -> plain.learner(Learner.NU_SVR).nu(0.5).c(problem.c());
        case ONE_CLASS -> plain.learner(Learner.ONE_CLASS).nu(0.05);
        case PROBABILITY -> plain.c(problem.c()).probability(0);
      };
    }
  }

  Markdown markdown() throws IOException, InterruptedException {
    Markdown table = new Markdown(2, "Case", "Flags", "Fit: LIBSVM", "Gramian", "ratio");
    for (Variant variant : Variant.values()) {
      Case problem = Case.named(variant.data);
      LibsvmPeer.Fits theirs =
          new LibsvmPeer(workspace)
              .fit(
                  problem,
                  List.of(variant.flags.split(" ", -1)),
                  workspace.file("models", "variant.libsvm"));
      TimedProcess ours =
          workspace.inOwnJvm(
              FamilySuite.class, variant.name(), workspace.data(problem, "train").toString());
      double objective = theirs.objectives()[theirs.objectives().length - 1];
      Timing.expect(
          Math.abs(ours.number("objective") / objective - 1)
              <= (variant == Variant.NU_SVC ? 1e-3 : 1e-4),
          variant.flags
              + " does not count: its objective is "
              + ours.number("objective")
              + " against "
              + objective
              + ".");
      table.add(
          problem.name(),
          "`" + variant.flags + "`",
          theirs.seconds(),
          ours.number("fit"),
          theirs.seconds() / ours.number("fit"));
    }
    return table;
  }

  public static void main(String[] args) throws IOException {
    Trainer trainer = Variant.valueOf(args[0]).trainer();
    Dataset data = Dataset.read(DataSource.of(Path.of(args[1])));
    Timing.printWarm(
        "fit",
        () -> {
          FitReport report = trainer.fit(data).report();
          return () -> {
            Timing.expect(report.converged(), "the fit did not converge.");
            System.out.println("objective: " + report.objective().orElseThrow());
          };
        });
  }
}
