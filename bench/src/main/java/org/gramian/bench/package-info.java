/** The speed benchmark. Its method is described in docs/benchmark.md. */
@NullMarked
package org.gramian.bench;

import org.jspecify.annotations.NullMarked;
