package org.gramian.internal.fit;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.process.Belief;
import org.gramian.internal.train.Solved;

/**
 * A model, with what later steps need to know of its fit.
 *
 * @param supportRows each support vector's position among the examples; none if they are no rows
 * @param solved each machine, with its support still in such positions
 * @param factors what each kernel is multiplied by, if their weights were learned
 * @param scheme how the values become classes, unless it is a regression
 * @param belief is present for a Gaussian process
 */
public record Fitted<T>(
    Expansion<T> expansion,
    int[] supportRows,
    List<Solved> solved,
    double[] factors,
    Optional<ClassScheme> scheme,
    Optional<Belief> belief) {}
