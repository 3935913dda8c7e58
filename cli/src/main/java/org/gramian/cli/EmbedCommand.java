package org.gramian.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write each row's coordinates in a kernel PCA, as CSV.",
    footer = {"%nExample:", "  gramian embed pumps.csv --target worn --components 2 -o map.csv"})
final class EmbedCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to embed; - is stdin.")
  @Nullable String path;

  @Parameters(
      index = "1",
      paramLabel = "OTHER",
      arity = "0..1",
      description = "The rows to which axes, scaling and width are fitted (default: DATA).")
  @Nullable String otherPath;

  @Option(
      names = "--components",
      paramLabel = "N",
      description = "The number of coordinates (default: 2).")
  int components = 2;

  @Mixin CsvOptions csv = new CsvOptions();
  @Mixin KernelOptions kernel = new KernelOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = kernel.trainer().resources(threads.resources(display));
    DataSource source = data.source(path, terminal);
    csv.check(data.paths(path, otherPath), json);
    Dataset rows = kernel.usableRows(source);
    Dataset training =
        otherPath == null ? rows : Dataset.read(kernel.suited(data.file(otherPath, terminal)));
    List<double[]> coordinates = trainer.embed(rows, training, components);
    printIfAny(
        csv.write(terminal, display, sheet -> write(rows.identifiers(), coordinates, sheet)),
        terminal);
    return Exit.DONE;
  }

  private void write(
      Map<String, List<String>> identifiers, List<double[]> coordinates, Sheet sheet) {
    identifiers.keySet().forEach(sheet::text);
    IntStream.rangeClosed(1, components).forEach(c -> sheet.text("pc" + c));
    sheet.endRow();
    for (int row = 0; row < coordinates.size(); row++) {
      for (List<String> column : identifiers.values()) {
        sheet.text(column.get(row));
      }
      Arrays.stream(coordinates.get(row)).forEach(sheet::number);
      sheet.endRow();
    }
  }
}
