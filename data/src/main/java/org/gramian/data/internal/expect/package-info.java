/** What a model expects of new rows, and the refusal of those that cannot be what it expects. */
@NullMarked
package org.gramian.data.internal.expect;

import org.jspecify.annotations.NullMarked;
