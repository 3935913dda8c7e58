/** svm-train, svm-predict and svm-scale, with LIBSVM's flags, output and exit statuses. */
@NullMarked
package org.gramian.cli.svm;

import org.jspecify.annotations.NullMarked;
