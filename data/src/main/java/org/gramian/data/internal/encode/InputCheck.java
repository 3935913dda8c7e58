package org.gramian.data.internal.encode;

import org.gramian.data.internal.io.Remarks;

/** Looks at an example for what a kernel would pass over in silence. */
@FunctionalInterface
public interface InputCheck {
  void check(Example example, Remarks remarks);
}
