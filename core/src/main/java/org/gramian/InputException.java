package org.gramian;

/** Data or a setting that Gramian cannot use. The message gives the cause and the remedy. */
public class InputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
