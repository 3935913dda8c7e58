/** Metrics on vectors, and how they are learned from targets. */
@NullMarked
package org.gramian.internal.metric;

import org.jspecify.annotations.NullMarked;
