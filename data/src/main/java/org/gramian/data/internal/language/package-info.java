/** The kernel language: text to syntax, and syntax to a kernel over a table's columns. */
@NullMarked
package org.gramian.data.internal.language;

import org.jspecify.annotations.NullMarked;
