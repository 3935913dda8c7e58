package org.gramian.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.internal.require.Require;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Explanation;
import org.gramian.pipeline.Model;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Show what a model has learned, or why it predicts what it does.",
      "Without DATA: its kernel weights and its strongest features. With DATA: the reasons for each row."
    },
    footer = {
      "%nExamples:",
      "  gramian explain sites.model",
      "  gramian explain sites.model hits.fasta -o reasons.csv",
      "  gramian explain churn.model holdout.csv --importance"
    })
final class ExplainCommand extends Subcommand {
  /** More rows would not be read from a screen. */
  private static final int USUAL_ROWS = 10;

  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A model that train or svm-train saved.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to explain; - is stdin.")
  @Nullable String path;

  @Option(names = "--top", paramLabel = "N", description = "The length of each list (default: 10).")
  int top = 10;

  @Option(
      names = "--importance",
      description =
          "In place of the reasons, shuffle each column of DATA and show what that costs.")
  boolean importance;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write every contribution of every row as CSV; - is stdout.")
  @Nullable String output;

  @Option(names = "--raw", description = CsvOptions.RAW)
  boolean raw;

  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Require.positive("--top", top);
    List<String> inputs = data.paths(path, modelPath);
    boolean hasData = path != null || !data.classFiles.isEmpty();
    if (output != null && (importance || !hasData)) {
      throw new InputException(
          "-o is for the reasons of rows. Give DATA, and leave out --importance.");
    }
    Terminal.checkInputs(inputs);
    Model model = load(modelPath, terminal, display);
    Explanation explanation = model.explain();
    Resources resources = threads.resources(display);
    if (!hasData) {
      Summary summary = Explanations.ofModel(model, explanation, top);
      print(
          importance || !explanation.isExplicit()
              ? Explanations.addImportance(explanation.importance(resources), model, top, summary)
              : summary,
          terminal.out());
    } else if (importance) {
      print(
          Explanations.addImportance(
              explanation.importance(data.forModel(path, terminal), resources),
              model,
              top,
              new Summary()),
          terminal.out());
    } else if (output != null) {
      CsvOptions csv = new CsvOptions();
      csv.output = output;
      csv.raw = raw;
      csv.check(inputs, json);
      DataSource source = data.forModel(path, terminal);
      printIfAny(
          csv.write(terminal, display, sheet -> writeAll(explanation, source, resources, sheet)),
          terminal);
    } else {
      print(
          Explanations.ofRows(explanation, firstReasons(explanation, terminal, resources), top),
          terminal.out());
    }
    return Exit.DONE;
  }

  private List<Explanation.Reasons> firstReasons(
      Explanation explanation, Terminal terminal, Resources resources) throws IOException {
    boolean limited = data.head == null && !json;
    DataSource source = data.forModel(path, terminal);
    List<Explanation.Reasons> reasons = new ArrayList<>();
    explanation.reasons(
        limited ? source.head(USUAL_ROWS + 1) : source, top, resources, reasons::add);
    if (limited && reasons.size() > USUAL_ROWS) {
      resources
          .listener()
          .note(
              "These are the first " + USUAL_ROWS + " rows. For more, pass --head, --json or -o.");
      return reasons.subList(0, USUAL_ROWS);
    }
    return reasons;
  }

  private static void writeAll(
      Explanation explanation, DataSource source, Resources resources, Sheet sheet)
      throws IOException {
    List.of("row", "id", "class", "part", "place", "feature", "contribution").forEach(sheet::text);
    if (explanation.isSampled()) {
      sheet.text("error");
    }
    sheet.endRow();
    explanation.reasons(
        source,
        0,
        resources,
        reasons -> {
          Explanation.Contribution bias =
              new Explanation.Contribution("bias", OptionalInt.empty(), "", reasons.bias(), "", 0);
          for (Explanation.Contribution term :
              Stream.concat(Stream.of(bias), reasons.contributions().stream()).toList()) {
            sheet.number((double) reasons.row());
            List.of(
                    reasons.id().orElse(""),
                    reasons.label(),
                    term.part(),
                    Explanations.place(term),
                    term.feature())
                .forEach(sheet::text);
            sheet.number(term.value());
            if (explanation.isSampled()) {
              sheet.number(term.error());
            }
            sheet.endRow();
          }
        });
  }
}
