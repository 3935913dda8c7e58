/** The words for describing data: where it is, how to read it, and what to do with it. */
@NullMarked
package org.gramian.data;

import org.jspecify.annotations.NullMarked;
