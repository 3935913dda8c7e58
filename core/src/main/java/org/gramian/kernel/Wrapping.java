package org.gramian.kernel;

/** A kernel that is a function of one other's values. */
interface Wrapping<T> extends BuiltIn<T> {
  BuiltIn<T> inner();
}
