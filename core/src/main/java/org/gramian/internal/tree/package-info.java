/** The kernels that count the fragments which two trees share. */
@NullMarked
package org.gramian.internal.tree;

import org.jspecify.annotations.NullMarked;
