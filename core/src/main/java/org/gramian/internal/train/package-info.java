/** From labels and targets to the solver's problems, and from its solutions to machines. */
@NullMarked
package org.gramian.internal.train;

import org.jspecify.annotations.NullMarked;
