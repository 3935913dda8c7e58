/** Linear systems and eigenvectors of Gram matrices, in double precision. */
@NullMarked
package org.gramian.internal.linear;

import org.jspecify.annotations.NullMarked;
