/** What a cell's text means: a missing value, a number or a date. */
@NullMarked
package org.gramian.data.internal.cell;

import org.jspecify.annotations.NullMarked;
