/** Learners. Each is an immutable set of settings, checked as they are given. */
@NullMarked
package org.gramian.learn;

import org.jspecify.annotations.NullMarked;
