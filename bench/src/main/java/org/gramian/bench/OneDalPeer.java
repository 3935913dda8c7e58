package org.gramian.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times oneDAL on the fastest form of the input that gives LIBSVM's answer. */
record OneDalPeer(Workspace workspace) {
  /** CSR can take an hour on dense data, so it goes last, when another form's time limits it. */
  static final List<String> FORMS = List.of("float32", "float64", "csr");

  static final String FORM = "form";

  /** For starting Python, reading the files and checking the answer. */
  private static final double ALLOWANCE = 15;

  Figures measure(Case problem, Figures reference) throws IOException, InterruptedException {
    double limit = 3 * reference.get(Figures.WHOLE) + ALLOWANCE;
    double fastest = Double.POSITIVE_INFINITY;
    String chosen = null;
    for (String form : FORMS) {
      TimedProcess run = run(problem, form, 1, limit);
      if (run.status() == 0
          && run.number("fit") < fastest
          && reference.agrees(reference.measure(), run.number(reference.measure()))) {
        fastest = run.number("fit");
        chosen = form;
        limit = run.seconds() + fastest / 2 + ALLOWANCE;
      }
    }
    if (chosen == null) {
      throw new BenchmarkException(
          "oneDAL gave LIBSVM's answer on " + problem.name() + " in no form.");
    }
    TimedProcess run = run(problem, chosen, Figures.RUNS, Figures.RUNS * limit).succeeded();
    Figures figures =
        new Figures().put(FORM, FORMS.indexOf(chosen)).put(Figures.FIT, run.number("fit"));
    return problem.isPredicted() ? figures.put(Figures.PREDICT, run.number("predict")) : figures;
  }

  private TimedProcess run(Case problem, String form, int runs, double limit)
      throws IOException, InterruptedException {
    String test = problem.epsilon().isPresent() ? "-" : workspace.data(problem, "test").toString();
    List<String> command =
        new ArrayList<>(
            workspace.peer(
                "python",
                "intelex_svm.py",
                form,
                "" + runs,
                workspace.data(problem, "train").toString(),
                test,
                "" + problem.c(),
                "" + problem.gamma()));
    problem.epsilon().ifPresent(epsilon -> command.add("" + epsilon));
    return TimedProcess.run(command, limit);
  }
}
