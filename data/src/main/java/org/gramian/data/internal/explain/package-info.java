/** What a model has learned: the weights of its features, and the importance of its columns. */
@NullMarked
package org.gramian.data.internal.explain;

import org.jspecify.annotations.NullMarked;
