/**
 * The kernel algebra on blocks. A combined kernel is lowered to a {@link
 * org.gramian.internal.formula.Formula}: element-wise arithmetic over the tiles of a few base
 * matrices, each of which is computed once however many parts use it.
 */
@NullMarked
package org.gramian.internal.formula;

import org.jspecify.annotations.NullMarked;
