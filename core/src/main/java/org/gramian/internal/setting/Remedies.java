package org.gramian.internal.setting;

import org.gramian.Setting;
import org.gramian.internal.text.Text;

/** The settings that notes and errors point to. */
public final class Remedies {
  public static final Setting TARGET = open("target", "target");
  public static final Setting ID = open("id", "id");
  public static final Setting IGNORE = open("ignore", "ignore");
  public static final Setting WEIGHT = open("weight", "weight");
  public static final Setting GROUP = open("group", "group");
  public static final Setting TYPE = open("type", "type");
  public static final Setting FORMAT = open("format", "format");
  public static final Setting LABELS = open("labels", "labels");
  public static final Setting CLASS = open("class", "DataSource.ofClasses");
  public static final Setting ENCODING = open("encoding", "encoding");
  public static final Setting SEPARATOR = open("separator", "separator");
  public static final Setting SKIP_LINES = open("skip-lines", "skipLines");
  public static final Setting DECIMAL = open("decimal", "decimalComma");
  public static final Setting DATES = open("dates", "dayFirst");
  public static final Setting HEADER = open("header", "header");
  public static final Setting NO_HEADER = open("no-header", "noHeader");
  public static final Setting NODE_ATTRIBUTE = open("node-attribute", "nodeAttribute");
  public static final Setting EDGE_ATTRIBUTE = open("edge-attribute", "edgeAttribute");
  public static final Setting NODE_NUMBERS = open("node-numbers", "nodeNumbers");
  public static final Setting LEARNER = open("learner", "learner");
  public static final Setting KERNEL = open("kernel", "kernel");
  public static final Setting SCALE = open("scale", "scale");
  public static final Setting POSITIVE = open("positive", "positive");
  public static final Setting APPROXIMATE = open("approximate", "approximate");
  public static final Setting PROBABILITY = open("probability", "probability");
  public static final Setting THRESHOLD = open("threshold", "threshold");
  public static final Setting COVERAGE = open("coverage", "coverage");
  public static final Setting MULTICLASS = open("multiclass", "multiclass");
  public static final Setting WARM_START = open("warm-start", "warmStart");
  public static final Setting METRIC = open("metric", "Search.metric");
  public static final Setting SPILL = open("spill", "Resources.spillFolder");
  public static final Setting MEMORY = open("memory", "Resources.memory");
  public static final Setting TIME_LIMIT = open("time-limit", "Resources.timeLimit");
  public static final Setting AGAINST_THE_REST = with(MULTICLASS, "ovr", "ONE_AGAINST_REST");
  public static final Setting ONE_CLASS = with(LEARNER, "one-class", "ONE_CLASS");
  public static final Setting BALANCED = new Setting("class-weight", "balanced", "balanced()");

  private Remedies() {}

  /** Returns a setting without its value. */
  public static Setting open(String name, String method) {
    return new Setting(name, "", method + "()");
  }

  /** Returns a setting with a constant for its value. */
  public static Setting with(Setting setting, Enum<?> value) {
    return with(setting, Text.word(value), value.name());
  }

  /** Returns a setting with a text for its value. */
  public static Setting with(Setting setting, String value) {
    return with(setting, value, Text.quoted(value));
  }

  private static Setting with(Setting setting, String value, String argument) {
    return new Setting(setting.name(), value, setting.call().replace("()", "(" + argument + ")"));
  }

  public static Setting decimal(boolean comma) {
    return with(DECIMAL, comma ? "comma" : "point", String.valueOf(comma));
  }

  public static Setting dates(boolean dayFirst) {
    return with(DATES, dayFirst ? "dmy" : "mdy", String.valueOf(dayFirst));
  }

  public static Setting type(String column, Enum<?> type) {
    return with(
        TYPE,
        Text.printable(column) + "=" + Text.word(type),
        Text.quoted(column) + ", " + type.name());
  }

  public static Setting rank(int rank) {
    return with(APPROXIMATE, String.valueOf(rank), String.valueOf(rank));
  }
}
