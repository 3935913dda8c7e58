package org.gramian.learn;

import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.internal.solver.Problem;

/**
 * One machine to train.
 *
 * @param problem builds the problem when its turn comes, since there may be very many
 * @param unbounded the error for a problem that has no minimum
 */
record Task(int size, Supplier<Problem> problem, Supplier<InputException> unbounded) {}
