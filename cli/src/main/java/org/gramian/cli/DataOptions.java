package org.gramian.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.DataSource;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how to read data. */
final class DataOptions {
  @Option(
      names = "--target",
      paramLabel = "COLUMN",
      description = "The column to predict (default: the last).")
  @Nullable String target;

  @Option(names = "--id", paramLabel = "COLUMN", description = "The column that names each row.")
  @Nullable String id;

  @Option(names = "--ignore", paramLabel = "A,B", description = "Columns to leave out.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--type",
      paramLabel = "COLUMN=TYPE",
      description = "Read a column as number, category, text, sequence, tree or molecule.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "libsvm, csv, tsv, arff, matrix, fasta, tu, graphml, sdf or smiles (default: from the name and content).")
  @Nullable String format;

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description = "The labels of a kernel matrix's rows, one a line.")
  @Nullable String labels;

  @Option(names = "--no-header", description = "The first row is data; columns are named 1, 2, ...")
  boolean noHeader;

  @Option(names = "--head", paramLabel = "N", description = "Read only the first N rows.")
  @Nullable Long head;

  @Option(
      names = "--class",
      paramLabel = "NAME=FILE",
      description = "In place of DATA, once for each class that has its own file.")
  List<String> classFiles = new ArrayList<>();

  @Option(names = "--skip-bad-rows", description = "Leave out malformed rows, and count them.")
  boolean skipBadRows;

  @Option(
      names = "--node-label",
      paramLabel = "NAME",
      description = "The GraphML attribute that labels nodes (default: label, or the only one).")
  @Nullable String nodeLabel;

  @Option(names = "--edge-label", paramLabel = "NAME", description = "The same for edges.")
  @Nullable String edgeLabel;

  @Mixin DialectOptions dialect = new DialectOptions();

  /** Returns the paths that {@link #source} reads. */
  List<String> paths(@Nullable String data) {
    Stream<String> rows = data != null ? Stream.of(data) : fileOfEachClass().values().stream();
    return Stream.concat(rows, Stream.ofNullable(labels)).toList();
  }

  private Map<String, String> fileOfEachClass() {
    return Values.files("--class", classFiles);
  }

  DataSource source(@Nullable String data, Terminal terminal) {
    if ((data == null) == classFiles.isEmpty()) {
      throw new InputException("give either a data file, or --class NAME=FILE for each class.");
    }
    if (data != null) {
      return file(data, terminal);
    }
    Map<String, Path> files = new HashMap<>();
    fileOfEachClass().forEach((name, file) -> files.put(name, Path.of(file)));
    return configure(DataSource.ofClasses(files));
  }

  DataSource file(String path, Terminal terminal) {
    return configure(
        Terminal.isStandard(path)
            ? DataSource.of(terminal.in(), "stdin")
            : DataSource.of(Path.of(path)));
  }

  DataSource configure(DataSource bare) {
    DataSource source =
        withRole(withRole(bare.dialect(dialect.dialect()), target, Role.TARGET), id, Role.ID);
    for (String names : ignored) {
      for (String name : names.split(",", -1)) {
        source = source.role(name.strip(), Role.IGNORED);
      }
    }
    for (Map.Entry<String, String> type : Values.pairs("--type", types, "COLUMN=TYPE").entrySet()) {
      List<ColumnType> choices =
          List.of(
              ColumnType.NUMBER,
              ColumnType.CATEGORY,
              ColumnType.TEXT,
              ColumnType.SEQUENCE,
              ColumnType.TREE,
              ColumnType.MOLECULE);
      source = source.type(type.getKey(), Values.choice("--type", type.getValue(), choices));
    }
    if (format != null) {
      source = source.format(Values.choice("--format", format, List.of(Format.values())));
    }
    if (labels != null) {
      source = source.labels(Path.of(labels));
    }
    if (head != null) {
      source = source.head(head);
    }
    if (nodeLabel != null) {
      source = source.nodeLabel(nodeLabel);
    }
    if (edgeLabel != null) {
      source = source.edgeLabel(edgeLabel);
    }
    if (skipBadRows) {
      source = source.skipBadRows();
    }
    return noHeader ? source.noHeader() : source;
  }

  static DataSource withRole(DataSource source, @Nullable String column, Role role) {
    return column == null ? source : source.role(column, role);
  }
}
