/**
 * From a table and its options to a model: the choices, the preprocessing and the call of a fit.
 */
@NullMarked
package org.gramian.data.internal.fit;

import org.jspecify.annotations.NullMarked;
