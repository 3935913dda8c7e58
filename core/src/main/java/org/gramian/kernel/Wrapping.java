package org.gramian.kernel;

import java.util.List;

/** A kernel that is a function of one other's values. */
interface Wrapping<T> extends BuiltIn<T> {
  BuiltIn<T> inner();

  @Override
  default List<BuiltIn<T>> parts() {
    return List.of(inner());
  }
}
