/** Algorithms on graphs: colour refinement and shortest paths. */
@NullMarked
package org.gramian.internal.graph;

import org.jspecify.annotations.NullMarked;
