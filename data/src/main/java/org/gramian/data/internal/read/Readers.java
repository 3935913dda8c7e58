package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.text.Text;

/** Chooses the reader for a file. */
final class Readers {
  private Readers() {}

  static RowReader open(
      Source source, Source.Part file, Map<String, String> earlierChoices, Remarks remarks)
      throws IOException {
    Optional<Path> folder = file.path().filter(Files::isDirectory);
    if (folder.isPresent()) {
      return new TuReader(TuFiles.inFolder(folder.get()), remarks);
    }
    InputStream raw = file.opener().open();
    try {
      return of(source, file, Inputs.unpacked(raw, file.name()), earlierChoices, remarks);
    } catch (IOException | RuntimeException e) {
      raw.close();
      throw e;
    }
  }

  private static RowReader of(
      Source source,
      Source.Part file,
      InputStream bytes,
      Map<String, String> earlierChoices,
      Remarks remarks)
      throws IOException {
    String name = file.name();
    if (NumpyMatrix.isNextIn(bytes)) {
      return new MatrixReader(name, new NumpyMatrix(name, bytes), file.labels());
    }
    if (TuFiles.isZipNextIn(bytes)) {
      return new TuReader(TuFiles.inZip(name, bytes), remarks);
    }
    Sniffer sniffer = new Sniffer(name, bytes, source.dialect(), remarks);
    Format format = source.format().orElseGet(sniffer::format);
    if (source.dialect().skippedLines().orElse(0) > 0
        && format != Format.CSV
        && format != Format.TSV) {
      throw new InputException(
          name
              + " is read as "
              + Text.word(format)
              + ", and --skip-lines is only for tables. Take the lines out of the file.");
    }
    if (format == Format.MATRIX && !sniffer.firstData().contains(":")) {
      return new MatrixReader(name, new TextMatrix(sniffer.text()), file.labels());
    }
    if (file.labels().isPresent()) {
      throw new InputException(name + " has labels of its own. Leave out --labels.");
    }
    return switch (format) {
      case LIBSVM, MATRIX ->
          new LibsvmReader(
              name, sniffer.utf8(), sniffer.firstData().matches("[^#]*\\bqid:.*"), remarks);
      case CSV, TSV -> new TableReader(name, format, sniffer, source, earlierChoices, remarks);
      case ARFF -> new ArffReader(name, sniffer.text(), remarks);
      case FASTA -> new FastaReader(name, sniffer.text());
      case SMILES -> new SmilesReader(name, sniffer.text());
      case SDF -> new SdfReader(name, sniffer.text(), remarks);
      case GRAPHML -> new GraphMlReader(name, sniffer.text(), source, remarks);
      case TU ->
          throw new InputException(
              name + " is not a TU data set. Give its zip file or its folder.");
    };
  }
}
