package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Remarks;

/** Tells a file's encoding, format and separator from its name and its first lines. */
final class Sniffer {
  private static final int SAMPLE_BYTES = 1 << 16;

  /** The first accent of a Western file may come late. */
  private static final int ENCODING_SAMPLE_BYTES = 1 << 20;

  private static final Pattern LIBSVM_START =
      Pattern.compile("(([^\\s,;]+|[-+\\d,.]+\\d)\\s+)?(-?\\d+|qid):[^,;]*");

  private final String name;
  private final InputStream bytes;
  private final Dialect dialect;
  private final Charset charset;
  private final List<String> lines;

  Sniffer(String name, InputStream bytes, Dialect dialect, Remarks remarks) throws IOException {
    this.name = name;
    this.bytes = bytes;
    this.dialect = dialect;
    this.charset = Encodings.of(name, bytes, ENCODING_SAMPLE_BYTES, dialect, remarks);
    String sample = new String(Inputs.peek(bytes, SAMPLE_BYTES), charset);
    // Some exports pad their text with a zero here and there.
    if (sample.indexOf('\0') >= 0
        && sample.chars().filter(c -> c < '\t').count() > sample.length() / 100) {
      throw new InputException(
          name + " is not a text file. Give data as text, gzipped or not; save a workbook as CSV.");
    }
    this.lines =
        sample
            .lines()
            .skip(dialect.skippedLines().orElse(0))
            .filter(line -> !line.isBlank())
            .limit(1000)
            .toList();
  }

  Format format() {
    if (lines.stream()
        .filter(line -> !line.startsWith("%"))
        .limit(1)
        .anyMatch(line -> line.strip().matches("(?is)@(relation|attribute)\\s.*"))) {
      return Format.ARFF;
    }
    if (lines.size() > 2 && lines.get(0).startsWith("@") && lines.get(2).startsWith("+")) {
      throw new InputException(name + " is FASTQ. Convert it to FASTA.");
    }
    if (dialect.separator().isPresent()) {
      return table();
    }
    String base = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return switch (base.substring(base.lastIndexOf('.') + 1)) {
      case "libsvm", "svm", "svmlight" -> Format.LIBSVM;
      case "tsv", "tab" ->
          lines.stream().allMatch(line -> line.indexOf(separator()) >= 0) && lines.size() > 1
              ? table()
              : Format.TSV;
      case "fasta", "fa", "fas", "fna", "faa", "ffn" -> Format.FASTA;
      case "graphml" -> Format.GRAPHML;
      case "sdf", "sd", "mol" -> Format.SDF;
      case "smi", "smiles" -> Format.SMILES;
      case "arff" -> Format.ARFF;
      case "csv" -> table();
      default -> formatOfContent();
    };
  }

  private Format table() {
    return separator() == '\t' ? Format.TSV : Format.CSV;
  }

  /** Returns the first line that is no comment, or nothing. */
  String firstData() {
    return lines.stream().filter(line -> !line.startsWith("#")).findFirst().orElse("");
  }

  private Format formatOfContent() {
    String first =
        lines.stream().filter(line -> !line.startsWith(";")).findFirst().orElse("").strip();
    if (first.startsWith(">")) {
      return Format.FASTA;
    }
    if (first.startsWith("<") && lines.stream().anyMatch(line -> line.contains("<graphml"))) {
      return Format.GRAPHML;
    }
    if (lines.stream().limit(4).anyMatch(SdfReader.COUNTS_LINE.asMatchPredicate())) {
      return Format.SDF;
    }
    List<String> contents =
        lines.stream().map(line -> line.replaceFirst("#.*", "").strip()).toList();
    // Rows without features come as bare labels.
    String telling =
        contents.stream()
            .filter(line -> line.chars().anyMatch(c -> " \t,;|:".indexOf(c) >= 0))
            .findFirst()
            .orElse("");
    if (LIBSVM_START.matcher(telling).matches()) {
      return Format.LIBSVM;
    }
    // For spaces without a header, the LIBSVM reader has the most helpful complaint.
    return Separators.of(lines).isPresent() || telling.indexOf(' ') < 0 ? table() : Format.LIBSVM;
  }

  char separator() {
    return dialect.separator().or(() -> Separators.of(lines)).orElse(',');
  }

  Reader text() {
    return new BoundedLines(Encodings.decode(bytes, charset), name);
  }

  InputStream utf8() {
    return charset.equals(StandardCharsets.UTF_8) ? bytes : Encodings.inUtf8(text());
  }
}
