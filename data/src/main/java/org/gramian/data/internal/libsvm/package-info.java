/** LIBSVM's settings, models and files, on Gramian's engine. */
@NullMarked
package org.gramian.data.internal.libsvm;

import org.jspecify.annotations.NullMarked;
