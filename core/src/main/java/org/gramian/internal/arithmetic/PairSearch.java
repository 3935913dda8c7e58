package org.gramian.internal.arithmetic;

/**
 * The two passes of one step of sequential minimal optimisation. A variable's {@code rise} and
 * {@code fall} offsets turn its residual into the gain of moving it up or down, and are infinite
 * where it cannot move that way, padding included.
 */
public interface PairSearch<A> {
  /** The most variables a search can hold: in float, the index rides in the score's last bits. */
  int CAPACITY = 2048;

  /**
   * Subtracts {@code step * (risen - fallen)} from the residuals, and returns the variable with the
   * largest {@code residual + rise}.
   */
  int stepAndFindRiser(A residuals, double step, A risen, A fallen, A rise, int size);

  /**
   * Returns the variable whose fall, paired with the riser, gains most by the second-order rule, or
   * -1 if none makes a violation of at least {@code threshold}.
   *
   * @param top the riser's {@code residual + rise}
   * @param row the riser's kernel values
   * @param self the riser's own kernel value
   * @param flat the least curvature to assume, above zero
   */
  int findFaller(
      A residuals,
      A fall,
      double top,
      double threshold,
      A row,
      A diagonal,
      double self,
      double flat,
      int size);
}
