package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.Set;
import org.gramian.data.Format;

/**
 * One format of file: how it is recognised, and how it is read. Its reader says what columns it
 * has.
 */
public interface FileFormat {
  /** Returns the names by which users ask for it. */
  Set<Format> names();

  /** Returns the endings of its files' names, in lower case. */
  Set<String> endings();

  /** Says whether a file can only be of this format, whatever it is called. */
  default boolean marks(OpenFile file) throws IOException {
    return false;
  }

  /** Says whether a file with no telling name looks like one of this format. */
  default boolean resembles(OpenFile file) throws IOException {
    return false;
  }

  RecordReader open(OpenFile file) throws IOException;
}
