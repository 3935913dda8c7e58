package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Format;
import org.gramian.internal.text.Remedies;
import org.gramian.internal.text.Text;

/** Finds the format of a file. */
final class FileFormats {
  private static final FileFormat TABLES = new TableReader.Service();

  /** The binary ones come first, since the others look at a file as text. Tables take the rest. */
  private static final List<FileFormat> ALL =
      Stream.concat(
              ServiceLoader.load(FileFormat.class, FileFormats.class.getClassLoader()).stream()
                  .map(ServiceLoader.Provider::get),
              Stream.of(
                  new TuReader.Service(),
                  new MatrixReader.Service(),
                  new ArffReader.Service(),
                  new FastaReader.Service(),
                  new GraphMlReader.Service(),
                  new SdfReader.Service(),
                  new SmilesReader.Service(),
                  new LibsvmReader.Service(),
                  TABLES))
          .toList();

  private FileFormats() {}

  static RecordReader open(OpenFile file) throws IOException {
    FileFormat format = of(file);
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
