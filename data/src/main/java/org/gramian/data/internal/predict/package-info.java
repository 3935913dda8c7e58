/** From new rows to a model's answers, and from answers to scores. */
@NullMarked
package org.gramian.data.internal.predict;

import org.jspecify.annotations.NullMarked;
