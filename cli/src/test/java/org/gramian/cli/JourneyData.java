package org.gramian.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;

/** Generates the data of the three guides, at any size. */
final class JourneyData {
  static final String MOTIF = "TGACTCAGCA";
  private static final List<String> PLANS = List.of("basic", "plus", "pro", "équipe");

  private final Random random;

  JourneyData(long seed) {
    this.random = new Random(seed);
  }

  /** Writes the guides' files at full size into a folder. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    Files.writeString(folder.resolve("churn.csv"), new JourneyData(1).customers(60_000, true));
    Files.writeString(folder.resolve("holdout.csv"), new JourneyData(2).customers(15_000, true));
    Files.writeString(folder.resolve("new.csv"), new JourneyData(3).customers(15_000, false));
    Files.writeString(
        folder.resolve("peaks.fa"), new JourneyData(4).sequences("peak", 20_000, 200, 0.9));
    Files.writeString(
        folder.resolve("background.fa"), new JourneyData(5).sequences("random", 20_000, 200, 0));
    Files.writeString(
        folder.resolve("candidates.fa"),
        new JourneyData(6).sequences("candidate", 1_000_000, 200, 0.01));
  }

  /**
   * Customers leave when they call often and have not logged in lately, or pay far more than their
   * plan's usual. The refund is paid only after they have.
   */
  String customers(int count, boolean known) {
    StringBuilder text =
        new StringBuilder(
            "\uFEFFcustomer;country;plan;spend;calls;last_login"
                + (known ? ";refund;churned\n" : "\n"));
    int first = random.nextInt(9) * 100_000;
    for (int row = 0; row < count; row++) {
      int plan = random.nextInt(PLANS.size());
      double excess = random.nextGaussian();
      int calls = (int) Math.abs(2.5 * random.nextGaussian());
      double idleDays = -20 * StrictMath.log(1 - random.nextDouble());
      boolean churned =
          Math.max(calls * idleDays / 190, excess / 2.3) + 0.12 * random.nextGaussian() > 1;
      String spend = random.nextInt(30) == 0 ? "N/A" : money((20 + 15 * plan) * (1 + 0.2 * excess));
      text.append(
          String.join(
              ";",
              "C" + (100_000 + first + row),
              "NL",
              PLANS.get(plan),
              spend,
              "" + calls,
              "" + (1_790_000_000L - (long) (86_400 * idleDays))));
      text.append(
              known
                  ? ";" + (churned ? money(5 + 40 * random.nextDouble()) + ";yes" : "N/A;no")
                  : "")
          .append('\n');
    }
    return text.toString();
  }

  private static String money(double amount) {
    return String.format(Locale.GERMANY, "%.2f", amount);
  }

  /**
   * Some hold the motif on either strand. Some are soft-masked or have a run of N, and a few are
   * too short.
   */
  String sequences(String name, int count, int length, double bound) {
    StringBuilder text = new StringBuilder();
    for (int row = 1; row <= count; row++) {
      StringBuilder bases = new StringBuilder();
      random.ints(length, 0, 4).forEach(base -> bases.append("ACGT".charAt(base)));
      if (random.nextInt(20) == 0) {
        overwrite(bases, "N".repeat(12));
      }
      if (random.nextDouble() < bound) {
        overwrite(bases, random.nextBoolean() ? MOTIF : "TGCTGAGTCA");
      }
      int masked = random.nextInt(4) == 0 ? random.nextInt(length) : 0;
      bases.replace(0, masked, bases.substring(0, masked).toLowerCase(Locale.ROOT));
      text.append('>')
          .append(name)
          .append(row)
          .append('\n')
          .append(bases, 0, row % 97 == 0 ? 7 : length)
          .append('\n');
    }
    return text.toString();
  }

  private void overwrite(StringBuilder bases, String letters) {
    int start = random.nextInt(bases.length() - letters.length());
    bases.replace(start, start + letters.length(), letters);
  }

  /** The property adds up over a compound's groups, and depends on one of its two descriptors. */
  String compounds(int count) {
    List<String> scaffolds =
        List.of("c1ccccc1", "C1CCCCC1", "c1ccncc1", "C1CCOC1", "c1ccsc1", "C1CCNC1", "C1CC1", "CC");
    List<String> groups = List.of("C", "C(C)", "C(O)", "C(=O)", "C(Cl)", "C(N)");
    double[] effects = {-0.3, -0.5, 1.2, 0.4, -1.3, 0.6};
    StringBuilder text =
        new StringBuilder(
            "name,smiles,scaffold,desc_melting,desc_density,logS\nmethane,C,none,-182,0.42,-0.9\n");
    for (int row = 1; row < count; row++) {
      int scaffold = random.nextInt(scaffolds.size());
      int[] chosen = random.ints(1 + random.nextInt(4), 0, groups.size()).toArray();
      int melting = random.nextInt(200);
      String smiles =
          Arrays.stream(chosen)
              .mapToObj(groups::get)
              .collect(Collectors.joining("", "C", scaffolds.get(scaffold)));
      double value =
          Arrays.stream(chosen).mapToDouble(group -> effects[group]).sum()
              - melting / 150.0
              + 0.1 * random.nextGaussian();
      text.append(
              String.join(
                  ",",
                  "compound " + row,
                  smiles + (row % 40 == 0 ? "(" : row % 15 == 0 ? ".Cl" : ""),
                  scaffolds.get(scaffold),
                  "" + melting,
                  Numbers.rounded(0.8 + random.nextDouble() / 2, 3),
                  Numbers.rounded(value, 3)))
          .append('\n');
    }
    return text.toString();
  }
}
