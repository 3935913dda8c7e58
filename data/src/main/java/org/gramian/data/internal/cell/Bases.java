package org.gramian.data.internal.cell;

import java.util.IntSummaryStatistics;
import java.util.List;
import org.gramian.internal.gram.EvenSample;

/** The letters of DNA and RNA. */
public final class Bases {
  /** The rest may be codes for unknown letters. */
  private static final double MOSTLY = 0.9;

  private static final int SAMPLE = 1000;

  private Bases() {}

  /** Says whether some sequences are of bases, in either case. */
  public static boolean areIn(List<String> sequences) {
    IntSummaryStatistics bases =
        EvenSample.positions(sequences.size(), SAMPLE)
            .mapToObj(sequences::get)
            .flatMapToInt(String::chars)
            .map(letter -> "ACGTUNacgtun".indexOf(letter) >= 0 ? 1 : 0)
            .summaryStatistics();
    return bases.getAverage() >= MOSTLY;
  }

  public static String asDna(String upperCase) {
    return upperCase.replace('U', 'T');
  }
}
