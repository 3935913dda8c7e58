package org.gramian.internal.fit;

import java.util.List;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.internal.option.Option;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;
import org.gramian.kernel.Kernel;

/** Warns of a fit that is likely to be poor, or very slow. */
public record Advice(Fit<?> fit, Listener listener) {
  /**
   * In vectorised multiply-adds: what a solver spends on an entry, and what a core does in an hour.
   */
  private static final double ENTRY_OVERHEAD = 30;

  private static final double AN_HOUR = 3600 * 1.5e10;

  public static void ofValidity(Kernel<?> kernel, Listener listener) {
    List<String> doubts = kernel.derivation().doubts();
    if (!doubts.isEmpty()) {
      listener.note(
          "Warning: the kernel is not valid by construction ("
              + String.join("; ", doubts)
              + "), so the model may be poor. Test it on the data with gramian check.");
    }
  }

  void ofTime(Workspace<?> space) {
    double work = space.typical().entries() * (space.gram().get().traits().cost() + ENTRY_OVERHEAD);
    if (work > AN_HOUR * space.run().workers().threads()
        && Double.isInfinite(space.run().secondsInAll())) {
      listener.note(
          Message.of(
              "Warning: an exact fit of "
                  + Numbers.grouped(space.examples().size())
                  + " rows may take hours. ",
              fit.hasHardMargin()
                  ? Message.of(
                      "Try some of the rows first, or set a limit with ", Remedies.TIME_LIMIT, ".")
                  : Message.of(
                      "With ",
                      Remedies.rank(1000),
                      ", the time grows only in step with the rows.")));
    }
  }

  public void ofMargin(Tasks tasks, List<Solved> solved) {
    if (tasks.list().get(0).findsMargin()
        && solved.stream()
            .anyMatch(one -> one.impliedSetting() * fit.options().get(Option.TOLERANCE) > 0.5)) {
      listener.note(
          "Warning: this nu leaves no margin, or one too narrow for the tolerance, so the model may be poor. Raise nu, or lower the tolerance.");
    }
  }
}
