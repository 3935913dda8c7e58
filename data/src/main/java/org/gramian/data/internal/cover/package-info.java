/** Conformal intervals and sets of classes, and how new a row is. */
@NullMarked
package org.gramian.data.internal.cover;

import org.jspecify.annotations.NullMarked;
