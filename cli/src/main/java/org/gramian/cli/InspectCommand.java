package org.gramian.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gramian.InputException;
import org.gramian.data.ColumnSummary;
import org.gramian.data.Role;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.text.Text;
import org.gramian.model.Hyperplane;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Model;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show how a data file is read, or what a model holds.",
    footer = {
      "%nExamples:",
      "  gramian inspect pumps.csv --target worn",
      "  gramian inspect pumps.model"
    })
final class InspectCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "Data or a model; - is stdin.")
  @Nullable String path;

  @Option(
      names = "--weights",
      description = "Also give w and b, for a model whose kernel has explicit features.")
  boolean weights;

  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataSource source = data.source(path, terminal);
    print(
        path == null || Files.isDirectory(Path.of(path))
            ? describe(Dataset.read(source))
            : describeFile(path, terminal),
        terminal.out());
    return Exit.DONE;
  }

  private Summary describeFile(String file, Terminal terminal) throws IOException {
    String name = Terminal.isStandard(file) ? "stdin" : file;
    try (InputStream raw = Terminal.isStandard(file) ? terminal.in() : Inputs.open(Path.of(file))) {
      InputStream in = Inputs.unpacked(raw, name);
      if (FrontEnd.holdsModel(in)) {
        Model model = Model.load(in, name);
        Summary summary = Summaries.of(model).add("inputs", model.columns());
        add("warnings", model.warnings(), summary);
        return weights ? withWeights(summary, model.hyperplanes()) : summary;
      }
      return describe(Dataset.read(data.configure(DataSource.of(in, name))));
    }
  }

  private static Summary withWeights(Summary summary, List<Hyperplane> planes) {
    List<Map<String, Object>> fields = new ArrayList<>();
    List<List<String>> cells = new ArrayList<>(List.of(List.of("machine", "feature", "weight")));
    for (Hyperplane plane : planes) {
      fields.add(new Summary().field("w", plane.weights()).field("b", plane.bias()).fields());
      String number = String.valueOf(fields.size());
      plane
          .weights()
          .forEach((name, weight) -> cells.add(List.of(number, name, Summary.shown(weight))));
      cells.add(List.of(number, "(bias)", Summary.shown(plane.bias())));
    }
    summary.paragraph(
        "The weights apply to the features after scaling, as gramian features lists them.");
    return summary.field("machines", fields).table(cells, column -> column != 1);
  }

  private Summary describe(Dataset dataset) {
    if (weights) {
      throw new InputException("--weights is for a model. Leave it out.");
    }
    List<Map<String, Object>> fields = new ArrayList<>();
    List<List<String>> cells = new ArrayList<>();
    cells.add(List.of("column", "role", "type", "missing", "distinct", "values"));
    Summary summary =
        new Summary().add("format", Text.word(dataset.format())).add("rows", dataset.rows());
    for (ColumnSummary column : dataset.columns()) {
      Map<String, Object> values =
          new Summary()
              .field("name", column.name())
              .field("role", Text.word(column.role()))
              .field("type", Text.word(column.type()))
              .field("missing", column.missing())
              .field("distinct", column.distinct())
              .field("values", column.sketch())
              .fields();
      fields.add(values);
      cells.add(values.values().stream().map(Summary::shown).toList());
      if (column.role() == Role.TARGET && column.missing() == 0) {
        summary.add("target", column.name()).add("learner", learner(dataset));
      }
    }
    summary.field("columns", fields).table(cells, column -> column == 3 || column == 4);
    add("notes", dataset.notes(Flag::of), summary);
    add("warnings", dataset.warnings(Flag::of), summary);
    return summary;
  }

  /** The warnings tell why a learner cannot be chosen. */
  private static String learner(Dataset dataset) {
    try {
      return Text.word(dataset.usualLearner());
    } catch (InputException e) {
      return "unclear";
    }
  }

  private static void add(String key, List<String> messages, Summary summary) {
    summary.field(key, messages);
    if (!messages.isEmpty()) {
      summary.paragraph(String.join("\n", messages));
    }
  }
}
