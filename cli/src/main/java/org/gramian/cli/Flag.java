package org.gramian.cli;

import org.gramian.Setting;

/** Spells the library's settings as they are typed on the command line. */
final class Flag {
  private Flag() {}

  static String named(String option) {
    return (option.length() == 1 ? "-" : "--") + option;
  }

  static String of(Setting setting) {
    String value = setting.value();
    boolean bare =
        value.chars().allMatch(c -> Character.isLetterOrDigit(c) || "-_=.".indexOf(c) >= 0);
    return named(setting.name())
        + (value.isEmpty() ? "" : bare ? " " + value : " '" + value.replace("'", "'\\''") + "'");
  }
}
