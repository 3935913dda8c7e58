package org.gramian.data.internal.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.io.AtomicFile;

/**
 * The kinds of output, and the files that each may replace. A name in the wrong place on a command
 * line then costs neither data nor a model. Empty files and devices take any output.
 */
public enum Output {
  /** A trained model, in Gramian's format or LIBSVM's. */
  MODEL("a model"),
  LIBSVM_EXPORT(FileKind.LIBSVM_MODEL.description),
  ONNX_EXPORT("an earlier ONNX export"),
  RANGES_EXPORT(FileKind.RANGES.description),
  /** Predictions, matrices, reports and the like, which cannot be told from data. */
  RESULT("a result");

  private final String description;

  Output(String description) {
    this.description = description;
  }

  /** Refuses a file that cannot be written, that is an input, or that this must not replace. */
  public void check(Path file, List<Path> inputs) {
    AtomicFile.checkWritable(file, inputs);
    if (!AtomicFile.wouldReplaceContent(file)) {
      return;
    }
    FileKind old = FileKind.of(file);
    if (!mayReplace(old)) {
      throw new InputException(
          file
              + (old == FileKind.OTHER
                  ? " exists and is not " + description
                  : " is " + old.description)
              + ", and would be lost. Give the output another name, or delete that file first.");
    }
  }

  /** Checks a file, and replaces it all at once. */
  public void write(Path file, AtomicFile.Content content) throws IOException {
    check(file, List.of());
    AtomicFile.write(file, content);
  }

  private boolean mayReplace(FileKind old) {
    return switch (this) {
      case MODEL -> old == FileKind.GRAMIAN_MODEL || old == FileKind.LIBSVM_MODEL;
      case LIBSVM_EXPORT -> old == FileKind.LIBSVM_MODEL;
      case ONNX_EXPORT -> old == FileKind.ONNX_EXPORT;
      case RANGES_EXPORT -> old == FileKind.RANGES;
      case RESULT -> old == FileKind.OTHER || old == FileKind.RANGES;
    };
  }
}
