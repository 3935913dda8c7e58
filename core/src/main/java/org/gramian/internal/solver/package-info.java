/**
 * The one solver. Every machine is a reduction to its {@link org.gramian.internal.solver.Problem}.
 *
 * <p>It is a two-level decomposition: the outer level picks a few hundred variables that violate
 * the optimality conditions most, the inner one solves for them by sequential minimal optimisation
 * with second-order pair selection (Fan, Chen and Lin, 2005), and one block product passes their
 * moves on to all the other variables. Explicit features take sweeps of coordinate descent instead,
 * and where either crawls, an active-set method finishes.
 */
@NullMarked
package org.gramian.internal.solver;

import org.jspecify.annotations.NullMarked;
