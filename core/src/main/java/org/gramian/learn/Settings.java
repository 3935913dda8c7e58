package org.gramian.learn;

import org.gramian.Resources;
import org.gramian.internal.text.Require;

/** The settings that all support vector machines have. */
record Settings(double c, double tolerance, Resources resources) {
  static Settings defaults() {
    return new Settings(1, 0.001, Resources.defaults());
  }

  Settings withC(double c) {
    return new Settings(c, tolerance, resources);
  }

  Settings withTolerance(double tolerance) {
    return new Settings(c, Require.positive("the tolerance", tolerance), resources);
  }

  Settings withResources(Resources resources) {
    return new Settings(c, tolerance, resources);
  }
}
