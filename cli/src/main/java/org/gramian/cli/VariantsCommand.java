package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Variants;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Score changes to DNA, as deltaSVM does.",
    footer = {
      "%nExamples:",
      "  gramian variants sites.model ref.fa alt.fa -o delta.csv",
      "  gramian variants sites.model snps.csv"
    })
final class VariantsCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "A model of DNA.")
  String modelPath = "";

  @Parameters(
      index = "1",
      paramLabel = "REFERENCE",
      description = "The sequences as they were; or alone, a table with the columns ref and alt.")
  String reference = "";

  @Parameters(
      index = "2",
      paramLabel = "ALTERNATIVE",
      arity = "0..1",
      description = "The changed sequences, in the same order.")
  @Nullable String alternative;

  @Option(
      names = "--id",
      paramLabel = "COLUMN",
      description = "The column that names each variant.")
  @Nullable String id;

  @Mixin CsvOptions csv = new CsvOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    DataOptions data = new DataOptions();
    data.id = id;
    List<String> inputs = data.paths(reference, modelPath, alternative);
    Terminal.checkInputs(inputs);
    csv.check(inputs, json);
    Variants variants = load(modelPath, terminal, display).variants(threads.resources(display));
    DataSource first = data.file(reference, terminal);
    List<Variants.Effect> effects =
        alternative == null
            ? variants.score(first)
            : variants.score(first, data.file(alternative, terminal));
    printIfAny(
        csv.write(
            terminal,
            display,
            sheet -> {
              List.of("id", "delta").forEach(sheet::text);
              sheet.endRow();
              for (Variants.Effect effect : effects) {
                sheet.text(effect.id());
                sheet.number(effect.delta());
                sheet.endRow();
              }
            }),
        terminal);
    return Exit.DONE;
  }
}
