/**
 * Algorithms on sequences. A sequence here is an array of letters, in which a negative value is a
 * barrier: a letter outside the alphabet, which no window may hold.
 */
@NullMarked
package org.gramian.internal.sequence;

import org.jspecify.annotations.NullMarked;
