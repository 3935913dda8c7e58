/**
 * The public API of LIBSVM's Java build, on Gramian's engine. Names, fields and serial forms are
 * LIBSVM's, so that programs compiled against it run unchanged.
 */
@NullMarked
package libsvm;

import org.jspecify.annotations.NullMarked;
