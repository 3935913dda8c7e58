package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Resources;
import org.gramian.internal.gram.EvenSample;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Model;

/**
 * A data set as CSV, with the columns x1, x2 and so on, and the target y.
 *
 * @param features how many its LIBSVM files have, or zero if it comes as CSV with a test mask
 */
record PublicTable(String name, int features, boolean hasClasses) {
  static final List<PublicTable> ALL =
      List.of(
          new PublicTable("concrete", 0, false),
          new PublicTable("energy", 0, false),
          new PublicTable("pol", 0, false),
          new PublicTable("pumadyn32nm", 0, false),
          new PublicTable("kin40k", 0, false),
          new PublicTable("cadata", 8, false),
          new PublicTable("cpusmall", 12, false),
          new PublicTable("abalone", 8, false),
          new PublicTable("a9a", 123, true),
          new PublicTable("ijcnn1", 22, true),
          new PublicTable("satimage", 36, true),
          new PublicTable("splice", 60, true),
          new PublicTable("svmguide1", 4, true));

  static PublicTable named(String name) {
    return ALL.stream().filter(table -> table.name.equals(name)).findFirst().orElseThrow();
  }

  /** Writes up to so many evenly spaced training rows. */
  Path training(Workspace workspace, int most) throws IOException {
    List<String> rows = rows(workspace, "train", '0');
    List<String> some = EvenSample.positions(rows.size(), most).mapToObj(rows::get).toList();
    return write(workspace, "train-" + some.size(), some);
  }

  Path test(Workspace workspace) throws IOException {
    return write(workspace, "test", rows(workspace, "test", '1'));
  }

  /** Returns the RMSE on the test rows, or the share of wrong classes. */
  double error(Workspace workspace, Path model) throws IOException {
    double score =
        Objects.requireNonNull(
                Model.load(model)
                    .evaluate(DataSource.of(test(workspace)), Resources.defaults())
                    .metrics()
                    .get(hasClasses ? "accuracy" : "rmse"))
            .orElseThrow();
    return hasClasses ? 1 - score : score;
  }

  /** Takes the mark that the part's rows have in a mask's first split. */
  private List<String> rows(Workspace workspace, String part, char mark) throws IOException {
    if (features > 0) {
      return Files.readAllLines(workspace.unpacked("vectors", name + "." + part)).stream()
          .map(this::dense)
          .toList();
    }
    List<String> rows = Files.readAllLines(workspace.unpacked("regression", name + ".csv"));
    List<String> marks =
        Files.readAllLines(workspace.unpacked("regression", name + ".test_mask.csv"));
    return IntStream.range(0, rows.size())
        .filter(row -> marks.get(row).charAt(0) == mark)
        .mapToObj(rows::get)
        .toList();
  }

  private String dense(String line) {
    String[] items = line.strip().split("\\s+", -1);
    String[] cells = new String[features + 1];
    Arrays.fill(cells, "0");
    cells[features] = items[0];
    for (String item : List.of(items).subList(1, items.length)) {
      int colon = item.indexOf(':');
      cells[Integer.parseInt(item.substring(0, colon)) - 1] = item.substring(colon + 1);
    }
    return String.join(",", cells);
  }

  private Path write(Workspace workspace, String part, List<String> rows) throws IOException {
    String header =
        IntStream.range(1, rows.get(0).split(",", -1).length)
            .mapToObj(column -> "x" + column)
            .collect(Collectors.joining(",", "", ",y"));
    return Files.write(
        workspace.file("tables", name + "-" + part + ".csv"),
        Stream.concat(Stream.of(header), rows.stream()).toList());
  }
}
