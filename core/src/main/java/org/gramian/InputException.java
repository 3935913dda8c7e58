package org.gramian;

import org.jspecify.annotations.Nullable;

/** Data or a setting that Gramian cannot use. The message gives the cause and the remedy. */
public class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable Message message;

  /** Takes a message with the cause and the remedy. */
  public InputException(String message) {
    this(Message.of(message));
  }

  /** Also takes what was thrown first. */
  public InputException(String message, Throwable cause) {
    this(Message.of(message), cause);
  }

  /** Takes a message whose remedy is a setting. */
  public InputException(Message message) {
    super(message.toString());
    this.message = message;
  }

  /** Also takes what was thrown first. */
  public InputException(Message message, Throwable cause) {
    super(message.toString(), cause);
    this.message = message;
  }

  /** Returns the message, for a front end that spells settings in its own way. */
  public Message message() {
    return message != null ? message : Message.of(String.valueOf(getMessage()));
  }
}
