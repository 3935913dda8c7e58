/** The one way from examples to a model, with what wraps an engine: weights, calibration, folds. */
@NullMarked
package org.gramian.internal.fit;

import org.jspecify.annotations.NullMarked;
