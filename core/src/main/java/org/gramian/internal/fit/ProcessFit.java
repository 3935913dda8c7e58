package org.gramian.internal.fit;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.approximate.Landmarks;
import org.gramian.internal.learner.ProcessLearner;
import org.gramian.internal.option.Option;
import org.gramian.internal.process.Conditioning;
import org.gramian.internal.process.Observations;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Outcome;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;

/** Fits a Gaussian process whose kernel and noise are settled. */
record ProcessFit<T>(Fit<T> fit, Run run) {
  Fitted<T> solve(Tasks tasks) {
    Conditioning<T> process =
        new Conditioning<>(
            fit.kernel().parts().get(0),
            fit.examples(),
            Observations.of(fit.lesson().numbers(), fit.lesson().weights()),
            fit.options().get(ProcessLearner.NOISE),
            run);
    Conditioning.Result result =
        fit.options().has(Option.APPROXIMATE)
            ? process.through(Landmarks.draw(fit.examples(), fit.options().get(Option.APPROXIMATE)))
            : process.exact();
    if (result.belief().jitter() > 0) {
      run.listener()
          .note(
              "The kernel's matrix is singular in double precision, so a jitter of "
                  + Numbers.rounded(result.belief().jitter(), 3)
                  + " is added to its diagonal.");
    }
    Solved solved = Solved.of(result.machine(), Double.NaN, 0, Outcome.CONVERGED);
    Fitted<T> fitted = fit.gather(List.of(solved), tasks, fit.examples().size());
    return new Fitted<>(
        result.whole() ? fitted.expansion() : fitted.expansion().outOfTime(),
        fitted.supportRows(),
        fitted.solved(),
        fitted.factors(),
        fitted.scheme(),
        Optional.of(result.belief()));
  }
}
