package org.gramian.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gramian.Resources;
import org.gramian.check.Spectrum;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.require.Require;
import org.gramian.kernel.Derivation;
import org.gramian.kernel.Kernel;

/**
 * What is known of a kernel's validity: from its construction, and from its matrix on some data.
 */
public final class Validity {
  private final String kernel;
  private final Derivation derivation;
  private final Spectrum spectrum;
  private final List<Integer> testedRows;

  private Validity(
      String kernel, Derivation derivation, Spectrum spectrum, List<Integer> testedRows) {
    this.kernel = kernel;
    this.derivation = derivation;
    this.spectrum = spectrum;
    this.testedRows = testedRows;
  }

  static Validity of(
      Kernel<Example> kernel,
      List<Example> examples,
      int mostRows,
      long seed,
      Resources resources) {
    Require.positive("the size of the sample", mostRows);
    List<Integer> shuffled = new ArrayList<>(IntStream.range(0, examples.size()).boxed().toList());
    Collections.shuffle(shuffled, new Random(seed));
    List<Integer> rows = shuffled.stream().limit(mostRows).sorted().toList();
    Spectrum spectrum = Spectrum.of(kernel, rows.stream().map(examples::get).toList(), resources);
    return new Validity(kernel.toString(), kernel.derivation(), spectrum, rows);
  }

  /** Returns the kernel in the kernel language, with every parameter as it was fitted. */
  public String kernel() {
    return kernel;
  }

  /** Returns the proof from the kernel's construction, or where that breaks. */
  public Derivation derivation() {
    return derivation;
  }

  /** Returns the eigenvalue test, whose rows are the {@link #testedRows}. */
  public Spectrum spectrum() {
    return spectrum;
  }

  /** Returns the rows of the data that were tested, from 0 and in order: all, or a sample. */
  public List<Integer> testedRows() {
    return testedRows;
  }
}
