package org.gramian.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.pipeline.Model;
import picocli.CommandLine.Option;

/** One of the commands, with its options filled in. */
abstract class Subcommand {
  @Option(names = "--json", description = "Print one JSON object in place of the summary.")
  boolean json;

  @Option(
      names = {"-q", "--quiet"},
      description = "Show no progress, notes or warnings.")
  boolean quiet;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns the exit status. */
  abstract int run(Terminal terminal, Display display) throws IOException;

  void print(Summary summary, OutputStream out) throws IOException {
    if (json) {
      Json.write(summary.fields(), out);
    } else {
      out.write(summary.text().getBytes(StandardCharsets.UTF_8));
    }
    out.flush();
  }

  void printIfAny(Optional<Summary> summary, Terminal terminal) throws IOException {
    if (summary.isPresent()) {
      print(summary.get(), terminal.out());
    }
  }

  /** Loads a model to work with, and warns if its fit was stopped. */
  static Model load(String path, Terminal terminal, Display display) throws IOException {
    Model model = terminal.loadModel(path);
    FitReport report = model.report();
    if (!report.converged()) {
      display.note(
          "Warning: this model's fit did not converge, so its results may be poor. It stopped at the "
              + Text.word(report.stop()).replace('-', ' ')
              + ", with a gap of "
              + Numbers.rounded(report.gap(), 3)
              + ".");
    }
    return model;
  }

  /** Saves a model that has learned anything, prints its summary, and returns the exit status. */
  int save(Model model, String output, Summary summary, Terminal terminal, Display display)
      throws IOException {
    display.close();
    if (!model.report().converged() && model.supportVectors() == 0) {
      display.alert(
          Summaries.whyNotConverged(model.report())
              + " There was no support vector yet, so nothing was saved.");
      return Exit.NOT_CONVERGED;
    }
    terminal.write(output, model::save);
    print(summary, Terminal.isStandard(output) ? terminal.err() : terminal.out());
    if (model.report().converged()) {
      return Exit.DONE;
    }
    display.alert(Summaries.whyNotConverged(model.report()) + " The model so far was saved.");
    return Exit.NOT_CONVERGED;
  }
}
