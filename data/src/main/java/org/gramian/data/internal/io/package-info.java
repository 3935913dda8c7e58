/** What all readers and writers share: opening and replacing files, limits, and remarks on rows. */
@NullMarked
package org.gramian.data.internal.io;

import org.jspecify.annotations.NullMarked;
