package org.gramian.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.internal.setting.Values;
import org.gramian.pipeline.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how to read data. */
final class DataOptions {
  @Option(
      names = "--target",
      paramLabel = "COLUMN",
      description = "The column to predict (default: a model's own; in training, the last).")
  @Nullable String target;

  @Option(names = "--id", paramLabel = "COLUMN", description = "The column that names each row.")
  @Nullable String id;

  @Option(names = "--ignore", paramLabel = "A,B", description = "Columns to leave out.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--type",
      paramLabel = "COLUMN=TYPE",
      description = "Read a column as number, category, text, sequence, tree, molecule or vector.")
  List<String> types = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "libsvm, csv, tsv, arff, matrix, fasta, tu, graphml, sdf, smiles or trees (default: from the name and content).")
  @Nullable String format;

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description =
          "The labels of a kernel matrix, or of graphs, trees and the like: one a line, or .npy.")
  @Nullable String labels;

  @Option(names = "--no-header", description = "The first row is data; columns are named 1, 2, ...")
  boolean noHeader;

  @Option(
      names = "--header",
      description = "The first row names the columns, even if it looks like data.")
  boolean header;

  @Option(names = "--head", paramLabel = "N", description = "Read only the first N rows.")
  @Nullable Long head;

  @Option(
      names = "--class",
      paramLabel = "NAME=FILE",
      description = "In place of DATA, once for each class that has its own file.")
  List<String> classFiles = new ArrayList<>();

  @Option(
      names = "--skip-bad-rows",
      description = "Skip malformed rows, and count them. Their predictions are empty.")
  boolean skipBadRows;

  @Option(
      names = "--node-attribute",
      paramLabel = "NAME",
      description = "The GraphML attribute that labels nodes (default: label, or the only one).")
  @Nullable String nodeAttribute;

  @Option(names = "--edge-attribute", paramLabel = "NAME", description = "The same for edges.")
  @Nullable String edgeAttribute;

  @Option(
      names = "--node-numbers",
      paramLabel = "A,B",
      description =
          "The GraphML attributes that are the nodes' real numbers, or '' for none (default: the fractions).")
  @Nullable String nodeNumbers;

  @Mixin DialectOptions dialect = new DialectOptions();

  /** Returns the paths that {@link #source} reads, and a command's other inputs. */
  List<String> paths(@Nullable String data, @Nullable String... others) {
    Stream<String> rows = data != null ? Stream.of(data) : fileOfEachClass().values().stream();
    return Stream.of(
            rows, Stream.ofNullable(labels), Arrays.stream(others).flatMap(Stream::ofNullable))
        .flatMap(paths -> paths)
        .toList();
  }

  private static Path onDisk(String flag, String path) {
    if (Terminal.isStandard(path)) {
      throw new InputException(flag + " cannot read stdin. Name a file.");
    }
    return Path.of(path);
  }

  /** Returns the rows for a model, which has settled their types. */
  DataSource forModel(@Nullable String data, Terminal terminal) {
    if (!types.isEmpty()) {
      throw new InputException(
          "a model reads each column as it did in training. Leave out --type.");
    }
    return source(data, terminal);
  }

  /** Reads NAME=FILE items. Either side may hold "=", so a file that exists settles the split. */
  private Map<String, String> fileOfEachClass() {
    return Values.pairs(
        "--class",
        classFiles,
        "NAME=FILE",
        item ->
            IntStream.range(1, item.length())
                .filter(at -> item.charAt(at) == '=' && new File(item.substring(at + 1)).exists())
                .findFirst()
                .orElse(item.lastIndexOf('=')));
  }

  DataSource source(@Nullable String data, Terminal terminal) {
    if ((data == null) == classFiles.isEmpty()) {
      throw new InputException("give either a data file, or --class NAME=FILE for each class.");
    }
    if (data != null) {
      return file(data, terminal);
    }
    Map<String, Path> files = new LinkedHashMap<>();
    fileOfEachClass().forEach((name, file) -> files.put(name, onDisk("--class", file)));
    return configure(DataSource.ofClasses(files));
  }

  DataSource file(String path, Terminal terminal) {
    return configure(
        Terminal.isStandard(path)
            ? DataSource.of(terminal.in(), "stdin")
            : DataSource.of(Path.of(path)));
  }

  DataSource configure(DataSource bare) {
    DataSource source = dialect.configure(bare);
    if (target != null) {
      source = source.target(target);
    }
    if (id != null) {
      source = source.id(id);
    }
    for (String names : ignored) {
      for (String name : names.split(",", -1)) {
        source = source.ignore(name.strip());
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
              ColumnType.MOLECULE,
              ColumnType.VECTOR);
      source = source.type(type.getKey(), Values.choice("--type", type.getValue(), choices));
    }
    if (format != null) {
      source = source.format(Values.choice("--format", format, List.of(Format.values())));
    }
    if (labels != null) {
      source = source.labels(onDisk("--labels", labels));
    }
    if (head != null) {
      source = source.head(head);
    }
    if (nodeAttribute != null) {
      source = source.nodeAttribute(nodeAttribute);
    }
    if (edgeAttribute != null) {
      source = source.edgeAttribute(edgeAttribute);
    }
    if (nodeNumbers != null) {
      source = source.nodeNumbers(nodeNumbers.split(",", -1));
    }
    if (skipBadRows) {
      source = source.skipBadRows();
    }
    if (header && noHeader) {
      throw new InputException("--header and --no-header contradict each other. Keep one.");
    }
    return noHeader ? source.noHeader() : header ? source.header() : source;
  }
}
