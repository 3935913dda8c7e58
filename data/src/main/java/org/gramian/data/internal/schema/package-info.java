/** What the columns of a data set mean: their roles, their types and their labels. */
@NullMarked
package org.gramian.data.internal.table;

import org.jspecify.annotations.NullMarked;
