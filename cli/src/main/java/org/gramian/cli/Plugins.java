package org.gramian.cli;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gramian.InputException;
import org.jspecify.annotations.Nullable;

/** Makes the kernels in users' jars known to the kernel language. */
final class Plugins {
  private static final String LOADER = "plug-in";

  private Plugins() {}

  /** Says whether a frame of a stack trace is in a plug-in's code. */
  static boolean ran(StackTraceElement frame) {
    return LOADER.equals(frame.getClassLoaderName());
  }

  /** Takes jars or folders of classes, separated as on a class path. */
  static void load(@Nullable String paths) throws MalformedURLException {
    if (paths == null || paths.isEmpty()) {
      return;
    }
    List<URL> urls = new ArrayList<>();
    for (String path : paths.split(File.pathSeparator, -1)) {
      if (!Files.exists(Path.of(path))) {
        throw new InputException(
            "GRAMIAN_PLUGINS names " + path + ", which does not exist. Check the path.");
      }
      urls.add(Path.of(path).toUri().toURL());
    }
    Thread.currentThread()
        .setContextClassLoader(
            new URLClassLoader(LOADER, urls.toArray(URL[]::new), Plugins.class.getClassLoader()));
  }
}
