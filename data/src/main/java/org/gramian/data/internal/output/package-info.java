/** Which files an output may replace, and which ones a command has changed. */
@NullMarked
package org.gramian.data.internal.output;

import org.jspecify.annotations.NullMarked;
