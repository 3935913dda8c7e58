/** What the Python package needs on Java's side, so that data crosses in bulk. It is no API. */
@NullMarked
package org.gramian.python;

import org.jspecify.annotations.NullMarked;
