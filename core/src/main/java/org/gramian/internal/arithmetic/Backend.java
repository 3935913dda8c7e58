package org.gramian.internal.arithmetic;

import java.lang.module.ModuleFinder;
import java.util.Optional;

/** One implementation of the inner loops in both precisions. All back ends give the same bits. */
public record Backend(String name, Arithmetic<float[]> floats, Arithmetic<double[]> doubles) {
  public static final Backend PLAIN = new Backend("plain", new PlainFloats(), new PlainDoubles());

  private static final String MODULE = "jdk.incubator.vector";

  /** Returns the Vector API back end, if this JVM has the module and can make it fast. */
  public static Optional<Backend> simd() {
    return Simd.BACKEND;
  }

  /** Says whether {@link #simd} is to be had, without the time that loading it takes. */
  static boolean hasSimd() {
    return Hardware.HAS_FMA
        && Hardware.hasOptimisingCompiler()
        && Hardware.hasSuitableVectors()
        && (vectorApi().isPresent()
            || (mayAddModules() && ModuleFinder.ofSystem().find(MODULE).isPresent()));
  }

  /**
   * The command line's manifest grants this, since {@code --add-modules} would print a warning at
   * every start.
   */
  private static boolean mayAddModules() {
    return Object.class.getModule().isExported("jdk.internal.module", Backend.class.getModule());
  }

  private static Optional<Module> vectorApi() {
    try {
      return Optional.of(
          Class.forName(MODULE + ".VectorSpecies", false, Backend.class.getClassLoader())
              .getModule());
    } catch (ClassNotFoundException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /** Defers the loading, which takes time that a small job does not win back. */
  private static final class Simd {
    static final Optional<Backend> BACKEND = load();

    private static Optional<Backend> load() {
      if (!hasSimd()) {
        return Optional.empty();
      }
      try {
        if (vectorApi().isEmpty()) {
          Class.forName("jdk.internal.module.Modules")
              .getMethod("loadModule", String.class)
              .invoke(null, MODULE);
        }
        Backend.class.getModule().addReads(vectorApi().orElseThrow());
        Class<?> factory = Class.forName(Backend.class.getPackageName() + ".SimdBackend");
        return Optional.of((Backend) factory.getDeclaredMethod("create").invoke(null));
      } catch (ReflectiveOperationException | LinkageError noVectorApi) {
        return Optional.empty();
      }
    }
  }
}
