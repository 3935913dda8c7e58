/** Which rows belong together, and folds that respect that. */
@NullMarked
package org.gramian.internal.fold;

import org.jspecify.annotations.NullMarked;
