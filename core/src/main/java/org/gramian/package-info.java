/** The values that every part of Gramian shares: vectors, resource limits and input errors. */
@NullMarked
package org.gramian;

import org.jspecify.annotations.NullMarked;
