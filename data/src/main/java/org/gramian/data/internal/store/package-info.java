/** What a model consists of, and its file. The format is described in docs/model-file.md. */
@NullMarked
package org.gramian.data.internal.store;

import org.jspecify.annotations.NullMarked;
