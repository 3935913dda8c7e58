/**
 * One HTML page on a model. Its charts are inline SVG, so it needs neither scripts nor a network.
 */
@NullMarked
package org.gramian.data.internal.report;

import org.jspecify.annotations.NullMarked;
