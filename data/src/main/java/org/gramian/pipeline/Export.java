package org.gramian.pipeline;

import java.io.IOException;
import java.io.OutputStream;
import org.gramian.InputException;
import org.gramian.data.internal.libsvm.LibsvmExport;
import org.gramian.data.internal.libsvm.LibsvmModelWriter;
import org.gramian.data.internal.onnx.OnnxExport;
import org.gramian.data.internal.store.ModelParts;

/**
 * A model in the formats of other tools. Each method throws an {@link InputException} that names
 * any part of the model which its format cannot express, before it writes anything.
 */
public final class Export {
  private final ModelParts parts;

  Export(ModelParts parts) {
    this.parts = parts;
  }

  /**
   * Writes a LIBSVM model. The columns of a table become the features 1, 2 and so on. If it {@link
   * #needsRanges}, new rows must go through {@code svm-scale -r} first.
   */
  public void libsvm(OutputStream out) throws IOException {
    LibsvmModelWriter.write(new LibsvmExport(parts).model(), out);
  }

  /** Says whether the model scales its features, which a LIBSVM model cannot. */
  public boolean needsRanges() {
    return !new LibsvmExport(parts).ranges().features().isEmpty();
  }

  /** Writes the scaling of the features as a range file of {@code svm-scale}. */
  public void ranges(OutputStream out) throws IOException {
    new LibsvmExport(parts).ranges().write(out);
  }

  /** Writes an ONNX model in double precision, with the preprocessing included. */
  public void onnx(OutputStream out) throws IOException {
    OnnxExport.write(parts, out);
  }
}
