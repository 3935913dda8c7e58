/** The speed benchmark. Its method is described in docs/speed.md. */
@NullMarked
package org.gramian.bench;

import org.jspecify.annotations.NullMarked;
