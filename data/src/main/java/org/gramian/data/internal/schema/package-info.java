/** What the columns of a table mean: their roles, their types and their classes. */
@NullMarked
package org.gramian.data.internal.schema;

import org.jspecify.annotations.NullMarked;
