/** Gaussian processes: the marginal likelihood, the search for its peak, and the posterior. */
@NullMarked
package org.gramian.internal.process;

import org.jspecify.annotations.NullMarked;
