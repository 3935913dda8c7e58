package org.gramian;

/** Data or a setting that Gramian cannot use. The message gives the cause and the remedy. */
public class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Takes a message with the cause and the remedy. */
  public InputException(String message) {
    super(message);
  }

  /** Also takes what was thrown first. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
