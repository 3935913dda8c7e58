package org.gramian.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.gramian.InputException;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.require.Require;
import org.gramian.internal.sequence.CommonPrefixes;
import org.gramian.internal.sequence.SubstringGram;
import org.gramian.internal.text.Numbers;

/** Counts of all substrings, each weighted by λ to the power of its length. */
record Substrings(double lambda, Alphabet alphabet) implements Placed<String> {
  Substrings {
    Require.positive("lambda", lambda);
    alphabet.requireOneStrand("substrings");
  }

  @Override
  public double apply(String x, String y) {
    double[] weights = SubstringGram.weights(lambda, Math.min(x.length(), y.length()));
    return CommonPrefixes.sum(alphabet.encode(x), alphabet.encode(y), length -> weights[length]);
  }

  @Override
  public Formula lower(Lowering<String> lowering, Origin origin) {
    return lowering.base(
        this,
        Origin.FIXED,
        sequences ->
            new FieldGram<>(
                new SubstringGram(lambda, sequences.stream().map(alphabet::encode).toList()),
                alphabet::encode));
  }

  @Override
  public Derivation derive() {
    return ofFeatures();
  }

  @Override
  public ExplicitMap<String> explicit(List<String> examples, IntFunction<String> names) {
    throw new InputException(
        "substrings has a feature for every string, and never lists them. Use a sum of spectrum() kernels.");
  }

  @Override
  public Attribution<String> byPlace(List<String> support) {
    return LetterShares.byPrefix(this, support, Optional.empty());
  }

  @Override
  public String toString() {
    return "substrings(lambda=" + Numbers.exact(lambda) + alphabet.arguments() + ")";
  }
}
