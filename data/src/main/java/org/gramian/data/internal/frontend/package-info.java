/** What a front end needs beside the public API. */
@NullMarked
package org.gramian.data.internal.frontend;

import org.jspecify.annotations.NullMarked;
