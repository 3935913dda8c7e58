/** Preprocessing: fitted on training rows, kept in the model, and applied to every row alike. */
@NullMarked
package org.gramian.data.internal.encode;

import org.jspecify.annotations.NullMarked;
