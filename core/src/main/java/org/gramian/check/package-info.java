/**
 * Tests of a kernel on data. They can refute its validity but never prove it; for a proof, see
 * {@link org.gramian.kernel.Kernel#derivation}.
 */
@NullMarked
package org.gramian.check;

import org.jspecify.annotations.NullMarked;
