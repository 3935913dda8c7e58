package org.gramian.cli;

import java.io.IOException;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.output.Output;
import org.gramian.internal.setting.Values;
import org.gramian.pipeline.Export;
import org.gramian.pipeline.Model;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a model for LIBSVM or for ONNX Runtime.",
    footer = {"%nExample:", "  gramian export pumps.model --format onnx -o pumps.onnx"})
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "MODEL", description = "A model that train or svm-train saved.")
  String modelPath = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      required = true,
      description = "libsvm or onnx.")
  String format = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Where to write.")
  String output = "";

  @Option(
      names = "--ranges",
      paramLabel = "FILE",
      description = "For libsvm: where to write the scaling, which svm-scale -r applies.")
  @Nullable String ranges;

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    boolean onnx = Values.word("--format", format, List.of("libsvm", "onnx")).equals("onnx");
    if (onnx) {
      terminal.checkModelOutput(Output.ONNX_EXPORT, output, List.of(modelPath));
    } else {
      Terminal.checkOutput(Output.LIBSVM_EXPORT, output, List.of(modelPath));
    }
    Model model = load(modelPath, terminal, display);
    Export export = model.export();
    checkRanges(!onnx && export.needsRanges());
    terminal.write(output, onnx ? export::onnx : export::libsvm);
    if (ranges != null) {
      terminal.write(ranges, export::ranges);
    }
    Summary summary =
        new Summary()
            .add("format", onnx ? "onnx" : "libsvm")
            .add("output", output)
            .add("inputs", model.columns());
    print(
        summary,
        Terminal.isStandard(output) || "-".equals(ranges) ? terminal.err() : terminal.out());
    return Exit.DONE;
  }

  private void checkRanges(boolean needed) throws IOException {
    if (needed && ranges == null) {
      throw new InputException(
          "a LIBSVM model cannot hold the scaling of the features. Pass --ranges FILE and put new rows through svm-scale -r FILE, or train with --scale none.");
    }
    if (ranges != null && !needed) {
      throw new InputException("this export has no scaling to write apart. Leave out --ranges.");
    }
    if (ranges != null) {
      Terminal.checkOutput(Output.RANGES_EXPORT, ranges, List.of(modelPath));
      Terminal.checkDistinct("--ranges", ranges, output);
    }
  }
}
