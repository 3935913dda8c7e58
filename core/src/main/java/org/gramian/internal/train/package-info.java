/** Problems to solve, and the engines that solve them. */
@NullMarked
package org.gramian.internal.train;

import org.jspecify.annotations.NullMarked;
