/** Kernels that count features: k-mers, words, subtrees and colours become sparse vectors. */
@NullMarked
package org.gramian.internal.count;

import org.jspecify.annotations.NullMarked;
