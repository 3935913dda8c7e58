/** The {@code gramian} command. Nothing here is API: scripts depend on its flags and output. */
@NullMarked
package org.gramian.cli;

import org.jspecify.annotations.NullMarked;
