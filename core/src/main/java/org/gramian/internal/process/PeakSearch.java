package org.gramian.internal.process;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.linear.Tiles;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.solver.Shuffle;

/**
 * Looks for the parameters of the highest likelihood. Many climbs start on a few rows, where they
 * are cheap. The rows then double, and only the best climbs that differ go on.
 */
public final class PeakSearch {
  /**
   * Each step takes time in the cube of the rows. More of them would change the parameters little.
   */
  public static final int MOST_ROWS = 4096;

  private static final int LEAST_ROWS = 160;
  private static final int STARTS = 8;

  /** Over the rows, this is how many climbs go on. */
  private static final int BREADTH = 2000;

  /** Climbs that end within this of each other are on one peak. */
  private static final double SAME_PEAK = 0.1;

  /** The tolerance on a sample. */
  private static final double ROUGH = 0.02;

  /** A gain over pure noise, for each row. */
  private static final double LITTLE = 0.1;

  /** A climb this far below the best is given up. */
  private static final double HOPELESS = 50;

  /** A term whose loss would cost less than this is idle. */
  private static final double IDLE = 1;

  /** The share of its usual weight that such a term starts again with. */
  private static final double FAINT = 1e-3;

  private final List<Knob> knobs;
  private final List<Term> terms;
  private final Function<int[], Likelihood> ofRows;
  private final Run run;
  private final SplittableRandom random = new SplittableRandom(0);
  private List<Ascent> climbs = List.of();

  /**
   * The best parameters that were found.
   *
   * @param finished whether the time sufficed
   */
  public record Peak(double[] parameters, boolean finished) {}

  /** The knobs of one term of a sum: that of its weight, and the others. */
  public record Term(int weight, int[] others) {}

  /** Takes what makes the likelihood of some rows. */
  public PeakSearch(
      List<Knob> knobs, List<Term> terms, Function<int[], Likelihood> ofRows, Run run) {
    this.knobs = knobs;
    this.terms = terms;
    this.ofRows = ofRows;
    this.run = run;
  }

  /** Searches on up to {@code most} of so many rows. */
  public Peak find(int rows, int most, double tolerance) {

    climbs = starts(STARTS).toList();
    boolean finished =
        Deadline.attempt(() -> climbOver(Shuffle.drawn(rows, most), tolerance)).isPresent();
    return new Peak(climbs.get(0).parameters(), finished);
  }

  private Stream<Ascent> starts(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            start ->
                new Ascent(
                    knobs,
                    knobs.stream()
                        .mapToDouble(
                            knob ->
                                start == 0 ? knob.usual() : knob.guess(start, random.nextDouble()))
                        .toArray()));
  }

  /** Fewer rows may have shown nothing but noise, and led all the climbs astray. */
  private boolean explainsLittle(Likelihood likelihood) {
    Observations rows = likelihood.rows();
    double ofNoise = rows.logDensity(rows.size(), rows.size() * StrictMath.log(rows.variance()));
    return climbs.stream().allMatch(climb -> climb.value() < ofNoise + LITTLE * rows.size());
  }

  private List<Ascent> climbOver(int[] rows, double tolerance) {
    boolean isFirst = rows.length < 2 * LEAST_ROWS;
    if (!isFirst) {
      climbOver(Arrays.copyOf(rows, rows.length / 2), ROUGH);
    }
    Likelihood likelihood = ofRows.apply(rows);
    if (!isFirst && climbs.size() > 1) {
      forEach(climbs, likelihood, climb -> climb.rate(likelihood));
      climbs = bestFirst().limit(Math.max(1, BREADTH / rows.length)).toList();
    }
    forEach(climbs, likelihood, climb -> climb.climb(likelihood, tolerance));
    if (rows.length <= BREADTH / 2) {
      List<Ascent> revived =
          Stream.concat(
                  revived(likelihood),
                  !isFirst && explainsLittle(likelihood)
                      ? starts(2)
                      : bestFirst().limit(isFirst ? 0 : 1).flatMap(best -> best.woken().stream()))
              .toList();
      forEach(revived, likelihood, climb -> climb.climb(likelihood, tolerance));
      climbs = Stream.concat(climbs.stream(), revived.stream()).toList();
    }
    List<Ascent> distinct = new ArrayList<>();
    bestFirst()
        .forEachOrdered(
            climb -> {
              if (distinct.isEmpty()
                  || (distinct.get(distinct.size() - 1).value() - climb.value() > SAME_PEAK
                      && distinct.get(0).value() - climb.value() < HOPELESS)) {
                distinct.add(climb);
              }
            });
    climbs = distinct;
    return climbs;
  }

  /**
   * A term that adds nothing has no slope to follow. It starts again, faint and at several widths,
   * since more rows show finer detail.
   */
  private Stream<Ascent> revived(Likelihood likelihood) {
    Ascent best = bestFirst().findFirst().orElseThrow();
    return terms.stream()
        .filter(term -> isIdle(term, best, likelihood))
        .limit(1)
        .flatMap(
            term ->
                DoubleStream.of(0, 0.25, 0.5)
                    .mapToObj(
                        share -> {
                          double[] start = best.parameters();
                          start[term.weight] = FAINT * knobs.get(term.weight).usual();
                          Arrays.stream(term.others)
                              .forEach(k -> start[k] = knobs.get(k).guess(1, share));
                          return new Ascent(knobs, start);
                        }));
  }

  private boolean isIdle(Term term, Ascent best, Likelihood likelihood) {
    double[] parameters = best.parameters();
    parameters[term.weight] = knobs.get(term.weight).value(knobs.get(term.weight).lower);
    Ascent without = new Ascent(knobs, parameters);
    without.rate(likelihood);
    return without.value() > best.value() - IDLE;
  }

  private Stream<Ascent> bestFirst() {
    return climbs.stream().sorted(Comparator.comparingDouble(climb -> -climb.value()));
  }

  /** Small matrices keep only one thread busy each, and large ones need the memory. */
  private void forEach(List<Ascent> all, Likelihood likelihood, Consumer<Ascent> work) {
    if (likelihood.rows().size() <= 8 * Tiles.SIDE) {
      run.workers().forEach(all.size(), k -> work.accept(all.get(k)));
    } else {
      all.forEach(work);
    }
  }
}
