package org.gramian.data.internal.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.store.ModelFile;

/** What a file holds, by its first bytes, whether or not it is gzipped. */
enum FileKind {
  GRAMIAN_MODEL("a Gramian model"),
  LIBSVM_MODEL("a LIBSVM model"),
  ONNX_EXPORT("an ONNX model"),
  RANGES("a range file"),
  OTHER("a file of another kind");

  private static final int HEAD = 128;

  /** The version of the format, and then the producer's name. */
  private static final Pattern ONNX_HEAD = Pattern.compile("(?s)\\x08.\\x12\\x07Gramian");

  /** A line with x or y, and then one with the two limits. */
  private static final Pattern RANGES_HEAD =
      Pattern.compile("[xy]\\r?\\n[-+.,\\deE]+ [-+.,\\deE]+\\r?\\n");

  final String description;

  FileKind(String description) {
    this.description = description;
  }

  static FileKind of(Path file) {
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = Inputs.unpacked(raw, file.toString())) {
      if (ModelFile.isNextIn(in)) {
        return GRAMIAN_MODEL;
      }
      if (LibsvmModelReader.isNextIn(in)) {
        return LIBSVM_MODEL;
      }
      String head = new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1);
      return ONNX_HEAD.matcher(head).lookingAt()
          ? ONNX_EXPORT
          : RANGES_HEAD.matcher(head).lookingAt() ? RANGES : OTHER;
    } catch (IOException | InputException unreadable) {
      return OTHER;
    }
  }
}
