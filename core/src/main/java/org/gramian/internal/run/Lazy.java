package org.gramian.internal.run;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when it is first needed, once, on whichever thread asks. */
public final class Lazy<V> implements Supplier<V> {
  private final Supplier<V> make;
  private volatile @Nullable V value;

  public Lazy(Supplier<V> make) {
    this.make = make;
  }

  @Override
  public V get() {
    V ready = value;
    return ready != null ? ready : makeOnce();
  }

  private synchronized V makeOnce() {
    V ready = value;
    if (ready == null) {
      ready = make.get();
      value = ready;
    }
    return ready;
  }
}
