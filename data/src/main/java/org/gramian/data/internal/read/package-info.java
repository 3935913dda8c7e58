/** Turns files into rows of cells, without yet deciding what the cells mean. */
@NullMarked
package org.gramian.data.internal.read;

import org.jspecify.annotations.NullMarked;
