package org.gramian.chem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;
import org.gramian.pipeline.Trainer;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks whole Gram matrices against those of GraKeL, kernlab, LS-GKM, KeLP and others. */
@EnabledIf(PublicData.PRESENT)
class FingerprintsTest {
  /** From the table's words to the kernel language. Each rule works on the last one's result. */
  private static final String[][] TRANSLATION = {
    {" \\(no node labels.*|, heavy atoms.*|, one strand", ""},
    {"^(vertex|edge) histogram", "$1_histogram()"},
    {"^WL subtree (h=\\d)", "wl($1)"},
    {"^WL optimal assignment (h=\\d)", "wl_assignment($1)"},
    {"^WL with edge base (h=\\d)", "wl(edge_ends(), $1)"},
    {"^WL with shortest-path base (h=\\d), (\\w+) pairs", "wl(shortest_path($2), $1)"},
    {"^shortest path, (\\w+) pairs", "shortest_path($1)"},
    {"\\(ordered\\)", "(ordered=true)"},
    {"\\(unordered\\)", "()"},
    {"^gap-weighted subsequence (\\S+) ([^,]+)", "subsequence($1, $2)"},
    {"^(gapped|mismatch)(?: k-mer)? (\\S+) ([^,]+)", "$1($2, $3)"},
    {"^partial tree (\\S+) ([^,]+)", "partial_tree($1, $2)"},
    {"^(weighted|subset) (degree|tree) ([^,]+)", "$1_$2($3)"},
    {"^(spectrum|subtree) ([^,]+)", "$1($2)"},
    {"\\), at most (\\d) mismatches", ", mismatches=$1)"},
    {"\\), both strands", ", strands=2)"},
    {"\\), alphabet (\\w+)", ", alphabet=\"$1\")"},
    {"\\), edge labels used", ", edge_labels=true)"},
    {"\\), degree as node label", ", degree_labels=true)"},
    {"\\), leaves counted", ", leaves=true)"},
    {"(.*), normalised", "normalize($1)"}
  };

  static Stream<Arguments> table() throws IOException {
    return Files.readAllLines(PublicData.SHARED.resolve("expected/structured.tsv")).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .map(cells -> Arguments.of(cells.get(0), cells));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("table")
  void theMatrixHasTheRecordedFingerprint(String name, List<String> cells) throws IOException {
    String kernel = cells.get(3);
    for (String[] rule : TRANSLATION) {
      kernel = kernel.replaceAll(rule[0], rule[1]);
    }
    DataSource all = PublicData.source(cells.get(1));
    Dataset data =
        Dataset.read(
            cells.get(2).equals("all")
                ? all
                : all.head(Long.parseLong(cells.get(2).substring("first ".length()))));
    double[] ours = new double[4];
    AtomicInteger next = new AtomicInteger();
    Trainer.defaults()
        .kernel(kernel)
        .gram(
            data,
            data,
            row -> {
              int i = next.getAndIncrement();
              if (i == 0) {
                System.arraycopy(row, 0, ours, 0, 2);
              }
              ours[2] += row[i];
              ours[3] += Arrays.stream(row).sum();
            });
    boolean counts = cells.subList(4, 8).stream().allMatch(cell -> cell.matches("\\d+"));
    for (int k = 0; k < ours.length; k++) {
      double theirs = Double.parseDouble(cells.get(4 + k));
      assertThat(ours[k])
          .as("%s: value %d of %s", name, k, kernel)
          .isCloseTo(theirs, within(counts ? 0 : 1e-9 * theirs));
    }
  }
}
