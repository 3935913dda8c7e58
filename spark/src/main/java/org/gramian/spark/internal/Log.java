package org.gramian.spark.internal;

import org.gramian.Listener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Passes what Gramian has to say on to Spark's log. */
public final class Log implements Listener {
  public static final Log LISTENER = new Log();
  private static final Logger LOGGER = LoggerFactory.getLogger("org.gramian.spark");

  private Log() {}

  @Override
  public void progress(double fraction, double gap) {
    LOGGER.debug("The gap is {}.", gap);
  }

  @Override
  public void note(String message) {
    if (message.startsWith("Warning")) {
      LOGGER.warn("{}", message);
    } else {
      info(message);
    }
  }

  static void info(String message) {
    LOGGER.info("{}", message);
  }
}
