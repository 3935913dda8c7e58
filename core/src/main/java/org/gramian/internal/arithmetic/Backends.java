package org.gramian.internal.arithmetic;

/**
 * Chooses the back end. The system property {@code gramian.backend}, {@code plain} or {@code simd},
 * settles the choice from the start.
 */
public final class Backends {
  private static final String CHOICE = System.getProperty("gramian.backend", "");

  private Backends() {}

  /** Returns the plain loops, each of which hands over to its SIMD form once that is compiled. */
  public static Backend chosen() {
    return Chosen.BACKEND;
  }

  /** Returns the name of the back end that large jobs end on, without loading it. */
  public static String preferredName() {
    return !CHOICE.equals("plain") && Backend.hasSimd() ? "simd" : Backend.PLAIN.name();
  }

  /**
   * Waits for the SIMD loops to be compiled, and returns them. The plain form stands in for any
   * that the compiler has failed on, which would crawl.
   */
  public static Backend warmUp() {
    boolean compiled = Handover.compile(Handover.ALL);
    return Backend.simd()
        .map(simd -> compiled ? simd : handingOver(simd.name()))
        .orElse(Backend.PLAIN);
  }

  private static Backend handingOver(String name) {
    return new Backend(name, new HandoverFloats(), new HandoverDoubles());
  }

  /**
   * Has the loops of a large fit compiled on a spare thread, before the work itself asks for them.
   */
  public static void expectLargeFit() {
    if (CHOICE.isEmpty()) {
      Handover.request(Handover.OF_A_FIT);
    }
  }

  /** Does the same for the loops in double, if the job is large enough to have those in float. */
  public static void expectDoubles() {
    if (CHOICE.isEmpty() && Handover.isLoaded()) {
      Handover.request(Handover.OF_AN_AUDIT);
    }
  }

  /** Does the same for the loops of many factorisations. */
  public static void expectFactorisations() {
    if (CHOICE.isEmpty()) {
      Handover.request(Handover.OF_A_PROCESS);
    }
  }

  /** Does the same for the loops of an approximate fit. */
  public static void expectPasses() {
    if (CHOICE.isEmpty()) {
      Handover.request(Handover.OF_PASSES);
    }
  }

  private static final class Chosen {
    static final Backend BACKEND =
        switch (CHOICE) {
          case "plain" -> Backend.PLAIN;
          case "simd" -> warmUp();
          default -> handingOver("handover");
        };
  }
}
