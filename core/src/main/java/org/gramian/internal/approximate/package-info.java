/**
 * Machines over Nyström features: a dual solver for rows in memory, and a primal one that streams.
 */
@NullMarked
package org.gramian.internal.approximate;

import org.jspecify.annotations.NullMarked;
