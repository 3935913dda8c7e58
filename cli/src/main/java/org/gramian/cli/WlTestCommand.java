package org.gramian.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.check.WlTest;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Run the Weisfeiler-Lehman test on two graphs; exit status 1 if they differ.",
    footer = {"%nExample:", "  gramian wl-test networks.graphml --pair 1,2"})
final class WlTestCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..2",
      description = "Two files of one graph each, or one file with --pair; - is stdin.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--pair",
      paramLabel = "I,J",
      description = "The graphs to test, from 1; with two files, one in each.")
  @Nullable String pair;

  @Option(names = "--edge-labels", description = "Tell edges apart by their labels.")
  boolean edgeLabels;

  @Mixin DataOptions data = new DataOptions();

  @Override
  int run(Terminal terminal, Display display) throws IOException {
    Terminal.checkInputs(paths);
    if (!data.classFiles.isEmpty()) {
      throw new InputException("wl-test takes no --class. Name the files of the two graphs.");
    }
    if (pair == null && paths.size() == 1) {
      throw new InputException("give a second file, or choose two graphs with --pair I,J.");
    }
    if (pair != null && !pair.matches(" *\\d{1,9} *, *\\d{1,9} *")) {
      throw new InputException(
          "--pair takes two numbers such as 1,2, not " + Text.quoted(pair) + ".");
    }
    Dataset firstFile = read(0, terminal);
    Graph first = graph(firstFile, 0);
    Graph second = graph(paths.size() == 1 ? firstFile : read(1, terminal), 1);
    WlTest test = edgeLabels ? WlTest.withEdgeLabels(first, second) : WlTest.of(first, second);
    Summary summary =
        new Summary().add("result", test.passed() ? "pass" : "fail").add("round", test.round());
    summary.paragraph(
        test.passed()
            ? "The graphs may be isomorphic: the test cannot tell them apart."
            : "The graphs are not isomorphic.");
    print(summary, terminal.out());
    return test.passed() ? Exit.DONE : Exit.NO;
  }

  private Dataset read(int file, Terminal terminal) throws IOException {
    return Trainer.defaults()
        .kernel("wl()")
        .usable(Dataset.read(data.file(paths.get(file), terminal)));
  }

  private Graph graph(Dataset dataset, int side) {
    String name = paths.get(Math.min(side, paths.size() - 1));
    if (pair == null && dataset.rows() > 1) {
      throw new InputException(
          name + " holds " + Numbers.grouped(dataset.rows()) + " graphs. Choose with --pair I,J.");
    }
    long number =
        pair == null ? dataset.rowNumber(0) : Long.parseLong(pair.split(",", -1)[side].strip());
    int row =
        IntStream.range(0, dataset.rows())
            .filter(k -> dataset.rowNumber(k) == number)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        name
                            + " has no graph "
                            + number
                            + ". Choose from 1 to "
                            + dataset.rowNumber(dataset.rows() - 1)
                            + "."));
    return dataset.graphs().get(row);
  }
}
