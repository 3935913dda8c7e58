/** Turns files into rows of cells, and finds how each column writes its numbers. */
@NullMarked
package org.gramian.data.internal.read;

import org.jspecify.annotations.NullMarked;
