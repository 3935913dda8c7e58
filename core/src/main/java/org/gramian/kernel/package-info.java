/** Kernels: what they are, the built-in ones, and their matrices. */
@NullMarked
package org.gramian.kernel;

import org.jspecify.annotations.NullMarked;
