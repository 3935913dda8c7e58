package org.gramian.internal.train;

import java.util.function.Function;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.internal.solver.Problem;

/**
 * One machine to train.
 *
 * @param problem builds the problem when its turn comes, since there may be very many
 * @param unbounded the error for a problem that has no minimum
 * @param guess coefficients near the solution, which need not be feasible
 */
public record Task(
    int size,
    Supplier<Problem> problem,
    Supplier<InputException> unbounded,
    Function<Problem, double[]> guess,
    Ending ending) {
  /** What is done to the solution. */
  public enum Ending {
    AS_SOLVED,
    /** It is scaled to a margin of 1, as that of ν-SVC must be. */
    UNIT_MARGIN,
    /** Its bias is raised until the rows on the boundary are inside. */
    ENCLOSING
  }

  Task(int size, Supplier<Problem> problem, Supplier<InputException> unbounded) {
    this(size, problem, unbounded, built -> new double[built.size()], Ending.AS_SOLVED);
  }

  public boolean findsMargin() {
    return ending == Ending.UNIT_MARGIN;
  }

  /** Returns the task whose problem is only the outline of one over so many rows. */
  public Task standingFor(long rows) {
    return new Task((int) Math.min(Integer.MAX_VALUE, rows), problem, unbounded, guess, ending);
  }

  public Task startingFrom(Function<Problem, double[]> nearby) {
    return new Task(size, problem, unbounded, nearby, ending);
  }

  /**
   * Returns the same task in a longer list of examples, where its own have these rising positions.
   */
  public Task within(int[] positions) {
    return new Task(size, () -> problem.get().within(positions), unbounded, guess, ending);
  }
}
