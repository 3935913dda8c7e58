package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOPredicate;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Format;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** Finds the format of a file. */
final class FileFormats {
  private static final IOPredicate<OpenFile> NEVER = file -> false;

  /** They take any file that is of no other format. */
  private static final FileFormat TABLES =
      new BuiltIn(
          Set.of(Format.CSV, Format.TSV),
          Set.of("csv", "tsv", "tab"),
          NEVER,
          NEVER,
          TableReader::new);

  private static final FileFormat MATRICES =
      format(Format.MATRIX, MatrixReader::open).markedBy(MatrixReader::marks);

  /** The binary ones come first, since the others look at a file as text. */
  private static final List<FileFormat> OWN =
      List.of(
          format(Format.GRAPHML, GraphMlReader::new, "graphml")
              .markedBy(GraphMlReader::marks)
              .resembledBy(GraphMlReader::resembles),
          format(Format.TU, TuReader::open).markedBy(TuReader::marks),
          MATRICES,
          format(Format.ARFF, ArffReader::new, "arff").markedBy(ArffReader::marks),
          format(Format.FASTA, FastaReader::new, "fasta", "fa", "fas", "fna", "faa", "ffn")
              .markedBy(FastaReader::marks)
              .resembledBy(FastaReader::resembles),
          format(
                  Format.TREES,
                  TreeReader::new,
                  "nwk",
                  "newick",
                  "nw",
                  "tre",
                  "treefile",
                  "mrg",
                  "ptb")
              .resembledBy(TreeReader::resembles),
          format(Format.SDF, SdfReader::new, "sdf", "sd", "mol").resembledBy(SdfReader::resembles),
          format(Format.SMILES, SmilesReader::new, "smi", "smiles"),
          format(Format.LIBSVM, LibsvmReader::new, "libsvm", "svm", "svmlight")
              .resembledBy(LibsvmReader::resembles),
          TABLES);

  private static final List<FileFormat> ALL =
      Stream.concat(
              ServiceLoader.load(FileFormat.class, FileFormats.class.getClassLoader()).stream()
                  .map(ServiceLoader.Provider::get),
              OWN.stream())
          .toList();

  private record BuiltIn(
      Set<Format> names,
      Set<String> endings,
      IOPredicate<OpenFile> mark,
      IOPredicate<OpenFile> likeness,
      IOFunction<OpenFile, RecordReader> reader)
      implements FileFormat {
    BuiltIn markedBy(IOPredicate<OpenFile> test) {
      return new BuiltIn(names, endings, test, likeness, reader);
    }

    BuiltIn resembledBy(IOPredicate<OpenFile> test) {
      return new BuiltIn(names, endings, mark, test, reader);
    }

    @Override
    public boolean marks(OpenFile file) throws IOException {
      return mark.test(file);
    }

    @Override
    public boolean resembles(OpenFile file) throws IOException {
      return likeness.test(file);
    }

    @Override
    public RecordReader open(OpenFile file) throws IOException {
      return reader.apply(file);
    }
  }

  private FileFormats() {}

  private static BuiltIn format(
      Format name, IOFunction<OpenFile, RecordReader> reader, String... endings) {
    return new BuiltIn(Set.of(name), Set.of(endings), NEVER, NEVER, reader);
  }

  static RecordReader open(OpenFile file) throws IOException {
    FileFormat found = of(file);
    // Rows of numbers whose labels come apart are those of a kernel matrix.
    boolean numbers = found.equals(TABLES) || found.names().contains(Format.LIBSVM);
    FileFormat format = numbers && file.hasLabels() ? MATRICES : found;
    if (file.source().dialect().skippedLines().orElse(0) > 0 && !format.equals(TABLES)) {
      throw new InputException(
          Message.of(
              file.name() + " is read as " + Text.word(format.names().iterator().next()) + ", and ",
              Remedies.SKIP_LINES,
              " is only for tables. Take the lines out of the file."));
    }
    return format.open(file);
  }

  private static FileFormat of(OpenFile file) throws IOException {
    Optional<Format> named = file.source().format();
    for (FileFormat format : ALL) {
      if (named.isPresent() ? format.names().contains(named.get()) : format.marks(file)) {
        return format;
      }
    }
    if (file.source().dialect().separator().isPresent()) {
      return TABLES;
    }
    for (FileFormat format : ALL) {
      if (format.endings().contains(file.ending())) {
        return format;
      }
    }
    for (FileFormat format : ALL) {
      if (format.resembles(file)) {
        return format;
      }
    }
    return TABLES;
  }
}
