/** Folds for cross-validation, and the scores of predictions against the truth. */
@NullMarked
package org.gramian.evaluate;

import org.jspecify.annotations.NullMarked;
