/**
 * The block engine: computes blocks and products of a Gram matrix on all threads, through a cache.
 *
 * <p>Threads divide the columns, and each column's sum runs over the rows in the order given, so
 * neither the number of threads nor the state of the cache changes a bit of any result.
 */
@NullMarked
package org.gramian.internal.block;

import org.jspecify.annotations.NullMarked;
