package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Inputs;

/** Tells a file's encoding, format and separator from its name and its first lines. */
final class Sniffer {
  /** Stands for bytes that are not text. No real text holds this noncharacter. */
  static final char UNREADABLE = '\uFFFF';

  static final String NOT_TEXT = "the text is not UTF-8. Save the file as UTF-8.";

  private static final int SAMPLE_BYTES = 1 << 16;
  private static final Pattern LIBSVM_START =
      Pattern.compile("(([^\\s,;]+|[-+\\d,.]+\\d)\\s+)?(-?\\d+|qid):[^,;]*");

  static final Pattern MOLFILE_COUNTS = Pattern.compile("[ \\d]{6,}V[23]000 *");

  private final String name;
  private final InputStream bytes;
  private final Charset charset;
  private final List<String> lines;

  Sniffer(String name, InputStream bytes) throws IOException {
    this.name = name;
    this.bytes = bytes;
    this.charset = skipByteOrderMark(bytes);
    String sample = new String(Inputs.peek(bytes, SAMPLE_BYTES), charset);
    if (sample.indexOf('\0') >= 0) {
      throw new InputException(
          name + " is not a text file. Give data as text in UTF-8, gzipped or not.");
    }
    this.lines = sample.lines().filter(line -> !line.isBlank()).limit(1000).toList();
  }

  private static Charset skipByteOrderMark(InputStream bytes) throws IOException {
    byte[] start = Inputs.peek(bytes, 3);
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      byte[] mark = "\uFEFF".getBytes(charset);
      if (Arrays.equals(mark, Arrays.copyOf(start, mark.length))) {
        bytes.skipNBytes(mark.length);
        return charset;
      }
    }
    return StandardCharsets.UTF_8;
  }

  Format format() {
    if (lines.size() > 2 && lines.get(0).startsWith("@") && lines.get(2).startsWith("+")) {
      throw new InputException(name + " is FASTQ. Convert it to FASTA.");
    }
    String base = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return switch (base.substring(base.lastIndexOf('.') + 1)) {
      case "libsvm", "svm", "svmlight" -> Format.LIBSVM;
      case "tsv", "tab" -> Format.TSV;
      case "fasta", "fa", "fas", "fna", "faa", "ffn" -> Format.FASTA;
      case "graphml" -> Format.GRAPHML;
      case "sdf", "sd", "mol" -> Format.SDF;
      case "smi", "smiles" -> Format.SMILES;
      case "csv" -> separator(",;|\t") == '\t' ? Format.TSV : Format.CSV;
      default -> formatOfContent();
    };
  }

  /** Says whether the first line of data has LIBSVM's pairs. */
  boolean startsWithPairs() {
    return lines.stream()
        .filter(line -> !line.startsWith("#"))
        .limit(1)
        .anyMatch(line -> line.contains(":"));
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
    if (lines.stream().limit(4).anyMatch(MOLFILE_COUNTS.asMatchPredicate())) {
      return Format.SDF;
    }
    for (String line : lines) {
      String content = line.replaceFirst("#.*", "").strip();
      if (LIBSVM_START.matcher(content).matches()) {
        return Format.LIBSVM;
      }
      if (content.indexOf('\t') >= 0 || content.chars().anyMatch(c -> ",;|".indexOf(c) >= 0)) {
        return separator(",;|\t") == '\t' ? Format.TSV : Format.CSV;
      }
      if (content.indexOf(' ') >= 0) {
        // No format of ours, and the LIBSVM reader has the most helpful complaint.
        return Format.LIBSVM;
      }
    }
    return Format.CSV;
  }

  /** Returns the candidate that the first line has most of, outside quotes. A tab always wins. */
  char separator(String candidates) {
    String first = lines.isEmpty() ? "" : lines.get(0).replaceAll("\"[^\"]*\"", "");
    char best = candidates.charAt(0);
    long most = 0;
    for (int k = 0; k < candidates.length(); k++) {
      char candidate = candidates.charAt(k);
      long count = first.chars().filter(c -> c == candidate).count();
      if (count > most || (count > 0 && candidate == '\t')) {
        best = candidate;
        most = count;
      }
    }
    return best;
  }

  Reader text() {
    return new InputStreamReader(
        bytes,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith("" + UNREADABLE));
  }

  InputStream utf8() {
    if (!charset.equals(StandardCharsets.UTF_8)) {
      throw new InputException(name + " is in UTF-16. Save a LIBSVM file as UTF-8 or ASCII.");
    }
    return bytes;
  }
}
