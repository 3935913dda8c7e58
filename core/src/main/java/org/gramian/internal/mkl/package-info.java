/** The search for kernel weights, in terms of numbers alone. */
@NullMarked
package org.gramian.internal.mkl;

import org.jspecify.annotations.NullMarked;
