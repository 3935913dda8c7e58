package org.gramian.kernel;

import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;

/** The product of two lengths, in code points. */
record Length() implements Counted<String> {
  private static final String FEATURE = "length";

  @Override
  public void count(String sequence, Lexicon lexicon, Tally tally) {
    tally.add(lexicon.number(FEATURE), sequence.codePointCount(0, sequence.length()));
  }

  @Override
  public void name(String sequence, ObjDoubleConsumer<String> features) {
    features.accept(FEATURE, sequence.codePointCount(0, sequence.length()));
  }

  @Override
  public String toString() {
    return "length()";
  }
}
