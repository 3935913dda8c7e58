package org.gramian.internal.count;

import java.util.ArrayList;
import java.util.List;
import org.gramian.Vector;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.dot.VectorGram;
import org.gramian.internal.gram.FieldGram;
import org.gramian.internal.gram.Gram;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.run.Interrupts;

/** Finds an example's features. The kernel is the dot product of their amounts. */
@FunctionalInterface
public interface Counter<T> {
  /** Adds each feature to the tally, under a number that the lexicon gives to it alone. */
  void count(T example, Lexicon lexicon, Tally tally);

  private Vector vector(T example, Lexicon lexicon) {
    Interrupts.check();
    Tally tally = new Tally();
    count(example, lexicon, tally);
    return tally.toVector();
  }

  default double dot(T x, T y) {
    Lexicon lexicon = new Lexicon();
    Vector first = vector(x, lexicon);
    return first.dot(x.equals(y) ? first : vector(y, lexicon));
  }

  /** Features that only a new example has get numbers of their own, and count in its norm. */
  default Gram<T> gram(List<T> examples) {
    Lexicon lexicon = new Lexicon();
    List<Vector> vectors = new ArrayList<>(examples.size());
    for (T example : examples) {
      vectors.add(vector(example, lexicon));
    }
    return new FieldGram<>(
        new VectorGram(vectors, Overlap.PRODUCT, Origin.FIXED),
        example -> vector(example, lexicon.extension()));
  }
}
