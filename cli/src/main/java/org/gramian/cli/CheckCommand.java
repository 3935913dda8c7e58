package org.gramian.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.check.Spectrum;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Numbers;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.gramian.pipeline.Validity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Test whether a kernel is valid; exit status 1 if it is not.",
    footer = {
      "%nExamples:",
      "  gramian check pumps.csv --kernel 'sigmoid()'",
      "  gramian check --matrix k.tsv --repair clip -o valid.tsv"
    })
final class CheckCommand extends Subcommand {
  private static final int USUAL_SAMPLE = 1000;

  @Parameters(
      paramLabel = "DATA",
      arity = "0..1",
      description = "The rows to test the kernel on; - is stdin.")
  @Nullable String path;

  @Option(
      names = "--matrix",
      paramLabel = "FILE",
      description = "Test this matrix (TSV, .npy or LIBSVM's form) in place of a kernel on data.")
  @Nullable String matrix;

  @Option(names = "--factor", paramLabel = "FILE", description = "Write B, with K = B'B.")
  @Nullable String factor;

  @Option(
      names = "--repair",
      paramLabel = "HOW",
      description =
          "clip the negative eigenvalues, or shift the diagonal, and write the result to -o.")
  @Nullable String repair;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where --repair writes: TSV, or NumPy's format for .npy.")
  @Nullable String output;

  @Option(
      names = "--entry-error",
      paramLabel = "SHARE",
      description = "How wrong an entry may be, as a share of the largest (default: 1e-12).")
  @Nullable String entryError;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Test at most N rows, drawn at random (default: 1000; at most 4000).")
  @Nullable Integer sample;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the sample (default: 0).")
  long seed;

  @Mixin KernelOptions kernel = new KernelOptions();
  @Mixin ThreadOptions threads = new ThreadOptions();
  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    String input = matrix != null ? matrix : path;
    List<String> outputs = outputs(data.paths(input));
    if (matrix != null) {
      kernel.flags.imply("kernel", "precomputed()");
    }
    Trainer trainer =
        kernel.trainer().resources(threads.resources(matrix != null ? Listener.SILENT : display));
    Dataset dataset = kernel.usableRows(data.source(input, terminal));
    int most = !outputs.isEmpty() ? Integer.MAX_VALUE : sample != null ? sample : USUAL_SAMPLE;
    Validity validity = trainer.check(dataset, most, seed);
    Spectrum spectrum =
        entryError == null
            ? validity.spectrum()
            : validity.spectrum().allowing(Values.number("--entry-error", entryError));
    if (spectrum.rows() < dataset.rows()) {
      display.note(
          "Tested a sample of "
              + Numbers.grouped(spectrum.rows())
              + " of the "
              + Numbers.grouped(dataset.rows())
              + " rows (--sample, --seed).");
    }
    writeMatrices(spectrum, terminal, display);
    print(
        summary(validity, spectrum, dataset),
        outputs.contains("-") ? terminal.err() : terminal.out());
    return spectrum.positiveSemidefinite() ? Exit.DONE : Exit.NO;
  }

  /** Checks the flags against each other, and returns the files to write. */
  private List<String> outputs(List<String> inputs) throws IOException {
    if (matrix != null && (path != null || kernel.text().isPresent())) {
      throw new InputException("--matrix takes the place of DATA and --kernel. Leave them out.");
    }
    if ((repair == null) != (output == null)) {
      throw new InputException("--repair and -o go together. Give both, or neither.");
    }
    List<String> outputs =
        Stream.concat(Stream.ofNullable(factor), Stream.ofNullable(output)).toList();
    if (sample != null && !outputs.isEmpty()) {
      throw new InputException(
          "--factor and --repair need all the rows. Leave out --sample, or use --head.");
    }
    if (repair != null) {
      repair = Values.word("--repair", repair, List.of("clip", "shift"));
    }
    if (factor != null && output != null) {
      Terminal.checkDistinct("--factor", factor, output);
    }
    for (String file : outputs) {
      Terminal.checkOutput(file, inputs);
    }
    return outputs;
  }

  private void writeMatrices(Spectrum spectrum, Terminal terminal, Display display)
      throws IOException {
    Spectrum valid = spectrum;
    if (repair != null && output != null) {
      double[][] repaired = repair.equals("clip") ? spectrum.clipped() : spectrum.shifted();
      write(repaired, spectrum.rows(), output, terminal);
      valid = factor == null ? spectrum : Spectrum.of(repaired);
    }
    if (factor != null && valid.positiveSemidefinite()) {
      write(valid.factor(), spectrum.rows(), factor, terminal);
    } else if (factor != null) {
      display.alert(
          "No factor was written, since an invalid matrix has none. Add --repair to factor a repaired one.");
    }
  }

  private static void write(double[][] rows, int columns, String file, Terminal terminal)
      throws IOException {
    terminal.write(
        file,
        out -> Arrays.stream(rows).forEach(MatrixWriter.byName(file, rows.length, columns, out)));
  }

  private static Summary summary(Validity validity, Spectrum spectrum, Dataset dataset) {
    int rows = dataset.rows();
    List<Long> tested = validity.testedRows().stream().map(dataset::rowNumber).toList();
    List<Long> blamed = spectrum.rowsToBlame().stream().map(tested::get).toList();
    Optional<List<Double>> witness = spectrum.witness().map(c -> Arrays.stream(c).boxed().toList());
    Summary summary =
        new Summary()
            .add("kernel", validity.kernel())
            .add("valid_by_construction", validity.derivation().valid())
            .add("rows", rows)
            .add("rows_tested", tested.size())
            .add("symmetric", spectrum.symmetric())
            .add("positive_semidefinite", spectrum.positiveSemidefinite())
            .add("strictly_positive_definite", spectrum.strictlyPositiveDefinite())
            .add("min_eigenvalue", spectrum.minEigenvalue())
            .add("eigenvalue_tolerance", spectrum.tolerance())
            .add("rank", spectrum.rank())
            .field("witness", witness)
            .field("rows_to_blame", blamed)
            .field("derivation", validity.derivation().toString());
    if (tested.size() < rows) {
      summary.field("sample", tested);
    }
    witness.ifPresent(c -> summary.add("witness", c).add("rows_to_blame", blamed));
    return summary.paragraph(validity.derivation().toString());
  }
}
