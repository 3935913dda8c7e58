package org.gramian.cli;

import java.io.IOException;
import java.util.Arrays;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write the kernel matrix, in double precision.",
    footer = {"%nExample:", "  gramian gram sites.fasta --kernel 'spectrum(k=5)' -o sites.npy"})
final class GramCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "DATA",
      arity = "0..1",
      description = "The matrix's rows; - is stdin.")
  @Nullable String path;

  @Parameters(
      index = "1",
      paramLabel = "OTHER",
      arity = "0..1",
      description = "Its columns, to which scaling and width are fitted (default: DATA).")
  @Nullable String otherPath;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write: TSV, or NumPy's format for .npy (default: stdout).")
  String output = "-";

  @Mixin KernelOptions kernel = new KernelOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  private int rowsDone;
  private double trace;
  private double sum;

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Trainer trainer = kernel.trainer().resources(threads.resources(display));
    DataSource source = data.source(path, terminal);
    Terminal.checkOutput(output, data.paths(path, otherPath));
    Dataset rows = kernel.usableRows(source);
    Dataset columns = otherPath == null ? rows : kernel.usableRows(data.file(otherPath, terminal));
    boolean toStdout = Terminal.isStandard(output);
    if (json && toStdout) {
      trainer.gram(rows, columns, this::tally);
    } else {
      terminal.write(
          output,
          out -> {
            MatrixWriter writer = MatrixWriter.byName(output, rows.rows(), columns.rows(), out);
            trainer.gram(rows, columns, writer.andThen(this::tally));
          });
    }
    if (json || !toStdout) {
      print(
          new Summary().add("rows", rowsDone).add("trace", trace).add("sum", sum), terminal.out());
    }
    return Exit.DONE;
  }

  private void tally(double[] row) {
    trace += rowsDone < row.length ? row[rowsDone] : 0;
    sum += Arrays.stream(row).sum();
    rowsDone++;
  }
}
