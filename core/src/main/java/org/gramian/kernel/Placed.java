package org.gramian.kernel;

import java.util.List;
import org.gramian.internal.explain.Attribution;

/** A kernel whose value can be dealt out over the letters or the nodes of an example. */
interface Placed<T> extends BuiltIn<T> {
  Attribution<T> byPlace(List<T> support);

  default boolean hasPlaces() {
    return true;
  }
}
