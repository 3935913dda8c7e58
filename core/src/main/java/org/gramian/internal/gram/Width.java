package org.gramian.internal.gram;

/** A kernel that is exp(-γ d²) for some distance d. */
public interface Width {
  double gamma();
}
