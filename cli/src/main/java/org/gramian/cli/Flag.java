package org.gramian.cli;

import org.gramian.Setting;

/** Spells the library's settings as they are typed on the command line. */
final class Flag {
  private Flag() {}

  static String of(Setting setting) {
    String value = setting.value();
    boolean bare =
        value.chars().allMatch(c -> Character.isLetterOrDigit(c) || "-_=.".indexOf(c) >= 0);
    return "--"
        + setting.name()
        + (value.isEmpty() ? "" : bare ? " " + value : " '" + value.replace("'", "'\\''") + "'");
  }
}
