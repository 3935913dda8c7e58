/** The learners. Each is one file, which turns targets into the problems that engines solve. */
@NullMarked
package org.gramian.internal.learner;

import org.jspecify.annotations.NullMarked;
