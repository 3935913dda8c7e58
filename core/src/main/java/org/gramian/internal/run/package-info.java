/** The threads, clock and memory budget of one job. */
@NullMarked
package org.gramian.internal.run;

import org.jspecify.annotations.NullMarked;
