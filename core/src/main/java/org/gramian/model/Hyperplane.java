package org.gramian.model;

import java.util.Map;

/** A machine in terms of its kernel's features: f(x) = w · Φ(x) + b. */
public interface Hyperplane {
  /** Returns w, by the names of the features. Absent ones are zero. */
  Map<String, Double> weights();

  /** Returns b. */
  double bias();
}
