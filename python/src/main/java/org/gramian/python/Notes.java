package org.gramian.python;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Keeps what a job has to say until Python asks, with settings spelt as its parameters. */
public final class Notes implements Listener {
  private static final Map<String, String> RENAMED =
      Map.of("target", "y", "weight", "sample_weight", "type", "types");

  private final Queue<String> waiting = new ConcurrentLinkedQueue<>();

  @Override
  public void note(String message) {
    waiting.add(message);
  }

  @Override
  public void note(Message message) {
    note(spelt(message));
  }

  /** Returns the earliest that it has not yet handed over. */
  public @Nullable String next() {
    return waiting.poll();
  }

  public static String spelt(Message message) {
    return message.spelt(Notes::parameter);
  }

  private static String parameter(Setting setting) {
    String name = RENAMED.getOrDefault(setting.name(), setting.name().replace('-', '_'));
    String value = setting.value();
    if (value.isEmpty()) {
      return name;
    }
    if (setting.name().equals("type")) {
      int equals = value.lastIndexOf('=');
      return name
          + "={"
          + Text.quoted(value.substring(0, equals))
          + ": "
          + Text.quoted(value.substring(equals + 1))
          + "}";
    }
    return name + "=" + (value.chars().allMatch(Character::isDigit) ? value : Text.quoted(value));
  }
}
