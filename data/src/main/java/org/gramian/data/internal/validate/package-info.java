/** Scores on held-out rows, and the search for the best settings. */
@NullMarked
package org.gramian.data.internal.validate;

import org.jspecify.annotations.NullMarked;
