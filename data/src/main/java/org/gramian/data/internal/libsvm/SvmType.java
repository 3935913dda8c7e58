package org.gramian.data.internal.libsvm;

import java.util.List;
import org.gramian.data.Learner;

/** LIBSVM's machines, in the order of its numbers and under its names. */
public enum SvmType {
  C_SVC(Learner.SVC),
  NU_SVC(Learner.NU_SVC),
  ONE_CLASS(Learner.ONE_CLASS),
  EPSILON_SVR(Learner.SVR),
  NU_SVR(Learner.NU_SVR);

  private final Learner learner;

  SvmType(Learner learner) {
    this.learner = learner;
  }

  public static SvmType of(int number) {
    return List.of(values()).get(number);
  }

  public Learner learner() {
    return learner;
  }

  /** Says whether it tells labelled classes apart, which one-class does not. */
  public boolean hasLabels() {
    return this == C_SVC || this == NU_SVC;
  }
}
