package org.gramian.kernel;

import java.util.Optional;
import org.gramian.Vector;
import org.gramian.internal.dot.Overlap;
import org.gramian.internal.dot.VectorGram;
import org.gramian.internal.formula.Formula;
import org.gramian.internal.formula.Lowering;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.text.Text;

/**
 * A sum over the features of what two vectors share. The intersection kernel is one, and the
 * Laplacian and chi-squared kernels are Gaussians over others.
 */
record Additive(Overlap overlap) implements BuiltIn<Vector> {
  @Override
  public double apply(Vector x, Vector y) {
    return overlap.checked(x).sumOverFeatures(overlap.checked(y), overlap::of);
  }

  @Override
  public double squaredDistance(Vector x, Vector y) {
    return overlap.checked(x).sumOverFeatures(overlap.checked(y), overlap::squaredDistance);
  }

  @Override
  public boolean hasExactDistance() {
    return true;
  }

  @Override
  public Formula lower(Lowering<Vector> lowering, Origin origin) {
    // Only the Manhattan distance is the same about any point.
    Origin about = overlap == Overlap.MANHATTAN ? origin : Origin.FIXED;
    return lowering.base(this, about, vectors -> new VectorGram(vectors, overlap, about));
  }

  @Override
  public Derivation derive() {
    String name =
        overlap == Overlap.MINIMUM
            ? "intersection"
            : overlap == Overlap.MANHATTAN
                ? "the sum of |x - y|"
                : "the sum of (x - y)^2 / (x + y)";
    String reason =
        overlap == Overlap.MINIMUM
            ? "a dot product of step functions"
            : "a squared distance between functions";
    return sound(name, reason);
  }

  /** Returns the name of the Gaussian over this kernel, if it has one of its own. */
  Optional<String> gaussianName() {
    return overlap == Overlap.MINIMUM
        ? Optional.empty()
        : Optional.of(overlap == Overlap.MANHATTAN ? "laplacian" : "chi2");
  }

  @Override
  public String toString() {
    return overlap == Overlap.MINIMUM ? "intersection()" : Text.word(overlap);
  }
}
