/**
 * The inner loops, in float and in double, in plain Java and with the Vector API.
 *
 * <p>Every loop runs across columns and never sums across lanes, so a value's bits depend neither
 * on the back end, nor on the vector width, nor on the place it has in a tile.
 */
@NullMarked
package org.gramian.internal.arithmetic;

import org.jspecify.annotations.NullMarked;
