/** Records in memory, as columns whose cells are each parsed once. */
@NullMarked
package org.gramian.data.internal.table;

import org.jspecify.annotations.NullMarked;
