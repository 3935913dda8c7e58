package org.gramian.data.internal.libsvm;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import org.gramian.Vector;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Numbers;

/** Writes LIBSVM's model file, but with all the digits of the support vectors. */
public final class LibsvmModelWriter {
  private final Writer text;

  private LibsvmModelWriter(Writer text) {
    this.text = text;
  }

  public static void write(LibsvmModel model, OutputStream out) throws IOException {
    Writer text =
        new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.US_ASCII), 1 << 16);
    LibsvmModelWriter writer = new LibsvmModelWriter(text);
    writer.header(model);
    writer.vectors(model);
    text.flush();
  }

  private void header(LibsvmModel model) throws IOException {
    LibsvmKernel kernel = model.kernel();
    text.write("svm_type " + model.type().name().toLowerCase(Locale.ROOT) + "\n");
    text.write("kernel_type " + kernel.type().name().toLowerCase(Locale.ROOT) + "\n");
    if (kernel.type() == LibsvmKernel.Type.POLYNOMIAL) {
      line("degree", kernel.degree());
    }
    if (kernel.type().hasGamma()) {
      line("gamma", kernel.gamma());
    }
    if (kernel.type().hasOffset()) {
      line("coef0", kernel.offset());
    }
    line("nr_class", model.classes());
    line("total_sv", model.support().size());
    line("rho", model.rho());
    lineIfAny("label", Arrays.stream(model.labels()).asDoubleStream().toArray());
    lineIfAny("probA", model.probabilities().a());
    lineIfAny("probB", model.probabilities().b());
    lineIfAny("prob_density_marks", model.probabilities().marks());
    lineIfAny("nr_sv", Arrays.stream(model.counts()).asDoubleStream().toArray());
    line("SV");
  }

  private void lineIfAny(String word, double[] values) throws IOException {
    if (values.length > 0) {
      line(word, values);
    }
  }

  private void line(String word, double... values) throws IOException {
    text.write(word);
    for (double value : values) {
      text.write(" " + CNumbers.full(Require.finite("every number in a model", value)));
    }
    text.write('\n');
  }

  private void vectors(LibsvmModel model) throws IOException {
    boolean precomputed = model.kernel().type() == LibsvmKernel.Type.PRECOMPUTED;
    StringBuilder line = new StringBuilder();
    for (int k = 0; k < model.support().size(); k++) {
      line.setLength(0);
      for (double[] coefficients : model.coefficients()) {
        line.append(CNumbers.full(Require.finite("every number in a model", coefficients[k])))
            .append(' ');
      }
      Vector vector =
          precomputed ? Vector.of(model.support().get(k).get(0)) : model.support().get(k);
      for (int entry = 0; entry < vector.entries(); entry++) {
        line.append(vector.index(entry))
            .append(':')
            .append(Numbers.quickly(vector.value(entry)))
            .append(' ');
      }
      text.append(line).append('\n');
    }
  }
}
