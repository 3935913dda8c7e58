/** Tiles of dot products of vectors, in the layout that suits how sparse they are. */
@NullMarked
package org.gramian.internal.dot;

import org.jspecify.annotations.NullMarked;
