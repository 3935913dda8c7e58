/** Opening files, replacing them safely, and recognising numbers. */
@NullMarked
package org.gramian.data.internal.io;

import org.jspecify.annotations.NullMarked;
