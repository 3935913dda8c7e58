/** Kernels as functions of their open parameters, with slopes, a tile at a time. */
@NullMarked
package org.gramian.internal.covariance;

import org.jspecify.annotations.NullMarked;
