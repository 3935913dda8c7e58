/** An approximate fit to a source that is too large to hold, whose rows wait on disk. */
@NullMarked
package org.gramian.data.internal.spill;

import org.jspecify.annotations.NullMarked;
