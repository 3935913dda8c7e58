/** Fills tables from files and from memory. Each format of file is a {@code FileFormat}. */
@NullMarked
package org.gramian.data.internal.read;

import org.jspecify.annotations.NullMarked;
