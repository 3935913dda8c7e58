package org.gramian.kernel;

import java.util.List;
import org.gramian.internal.explain.Attribution;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.sequence.WindowGram;
import org.gramian.internal.sequence.WindowWeights;

/** A kernel that weighs each pair of windows by the number of places in which they differ. */
interface Windowed extends Placed<String> {
  WindowWeights weights();

  Alphabet alphabet();

  @Override
  default double apply(String x, String y) {
    return weights().between(alphabet().strands(x).row(), alphabet().encode(y));
  }

  @Override
  default Formula lower(Lowering<String> lowering, Origin origin) {
    return lowering.base(
        this,
        Origin.FIXED,
        sequences ->
            new FieldGram<>(
                WindowGram.of(weights(), sequences.stream().map(alphabet()::strands).toList()),
                alphabet()::strands));
  }

  @Override
  default Attribution<String> byPlace(List<String> support) {
    return LetterShares.byWindow(this, weights(), alphabet(), support);
  }
}
