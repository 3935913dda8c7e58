package org.gramian;

/** A hard margin was asked for on classes that the kernel does not separate. */
public final class InseparableException extends InputException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the classes. */
  public InseparableException(String message) {
    super(message);
  }
}
