/**
 * Kernels prepared over data. A {@link org.gramian.internal.gram.Gram} says how one kernel fills
 * tiles of its matrix; it knows nothing of threads, caches or solvers.
 */
@NullMarked
package org.gramian.internal.gram;

import org.jspecify.annotations.NullMarked;
