package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import org.gramian.pipeline.Variants;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write the weight of every short word of DNA.",
    footer = {"%nExample:", "  gramian kmers sites.model -o weights.csv"})
final class KmersCommand extends Subcommand {
  @Parameters(paramLabel = "MODEL", description = "A model of DNA.")
  String modelPath = "";

  @Option(
      names = {"-k", "--length"},
      paramLabel = "N",
      description =
          "The bases in a word, up to 12 (default: 10, or the kernel's window if that is longer).")
  @Nullable Integer length;

  @Mixin CsvOptions csv = new CsvOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    csv.check(List.of(modelPath), json);
    Variants variants = load(modelPath, terminal, display).variants(threads.resources(display));
    printIfAny(
        csv.write(
            terminal,
            display,
            sheet -> {
              List.of("kmer", "weight").forEach(sheet::text);
              sheet.endRow();
              variants.forEachWord(
                  length == null ? variants.wordLength() : length,
                  (word, weight) -> {
                    sheet.text(word);
                    sheet.number(weight);
                    sheet.endRow();
                  });
            }),
        terminal);
    return Exit.DONE;
  }
}
