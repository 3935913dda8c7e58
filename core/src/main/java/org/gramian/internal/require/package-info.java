/** Checks of arguments, whose errors are for users. */
@NullMarked
package org.gramian.internal.require;

import org.jspecify.annotations.NullMarked;
