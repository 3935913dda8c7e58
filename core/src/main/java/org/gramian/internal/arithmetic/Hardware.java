package org.gramian.internal.arithmetic;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Set;

/** What this processor and this JVM do quickly. */
public final class Hardware {
  /** Without the instruction, {@code Math.fma} is a thousand times slower than a product. */
  static final boolean HAS_FMA = option("UseFMA").equals("true");

  private Hardware() {}

  /** Only the optimising compiler turns the Vector API into vector instructions. */
  static boolean hasOptimisingCompiler() {
    return option("UseCompiler").equals("true")
        && (option("TieredCompilation").equals("false") || option("TieredStopAtLevel").equals("4"));
  }

  /** Says whether vectors are wide enough to pay, and narrow enough for the rows' padding. */
  static boolean hasSuitableVectors() {
    return Set.of("16", "32", "64").contains(option("MaxVectorSize"));
  }

  static float fma(float a, float b, float c) {
    return HAS_FMA ? Math.fma(a, b, c) : a * b + c;
  }

  /** Returns a × b + c, rounded as the loops of every back end round it. */
  public static double fma(double a, double b, double c) {
    return HAS_FMA ? Math.fma(a, b, c) : a * b + c;
  }

  private static String option(String name) {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm == null ? "" : vm.getVMOption(name).getValue();
    } catch (IllegalArgumentException | LinkageError notHotSpot) {
      return "";
    }
  }
}
