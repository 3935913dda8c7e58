/** Trained machines: how they come from the solver's solutions, and how they score examples. */
@NullMarked
package org.gramian.internal.machine;

import org.jspecify.annotations.NullMarked;
