/** Jobs for {@code spark/local-cluster}. */
@NullMarked
package org.gramian.examples.spark;

import org.jspecify.annotations.NullMarked;
