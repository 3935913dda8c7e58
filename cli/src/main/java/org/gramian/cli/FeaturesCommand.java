package org.gramian.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.gramian.Resources;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write the kernel's explicit features.",
    footer = {
      "%nExample:",
      "  gramian features pumps.csv --head 3 --kernel 'polynomial(degree=2)'"
    })
final class FeaturesCommand extends Subcommand {
  @Parameters(paramLabel = "DATA", arity = "0..1", description = "The rows; - is stdin.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write the TSV (default: stdout).")
  String output = "-";

  @Mixin KernelOptions kernel = new KernelOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = kernel.trainer().resources(Resources.defaults().listener(display));
    DataSource source = data.source(path, terminal);
    Terminal.checkOutput(output, data.paths(path));
    Dataset dataset = kernel.usableRows(source);
    Iterator<Map<String, Double>> rows = trainer.features(dataset).iterator();
    boolean toStdout = Terminal.isStandard(output);
    Set<String> names = new HashSet<>();
    if (json && toStdout) {
      write(dataset, rows, names, OutputStream.nullOutputStream());
    } else {
      terminal.write(output, out -> write(dataset, rows, names, out));
    }
    if (json || !toStdout) {
      print(
          new Summary().add("rows", dataset.rows()).add("features", names.size()), terminal.out());
    }
    return Exit.DONE;
  }

  private static void write(
      Dataset dataset, Iterator<Map<String, Double>> rows, Set<String> names, OutputStream out)
      throws IOException {
    Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
    text.write("row\tfeature\tvalue\n");
    for (int row = 0; rows.hasNext(); row++) {
      for (Map.Entry<String, Double> feature : rows.next().entrySet()) {
        names.add(feature.getKey());
        text.write(
            dataset.rowNumber(row)
                + "\t"
                + Text.printable(feature.getKey())
                + "\t"
                + Numbers.quickly(feature.getValue())
                + "\n");
      }
    }
    text.flush();
  }
}
