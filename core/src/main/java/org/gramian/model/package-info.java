/** What learners return. Every model is immutable, and may serve any number of threads. */
@NullMarked
package org.gramian.model;

import org.jspecify.annotations.NullMarked;
