/**
 * Takes a machine's value apart, by the parts of its kernel and the features or places of an
 * example.
 */
@NullMarked
package org.gramian.internal.explain;

import org.jspecify.annotations.NullMarked;
