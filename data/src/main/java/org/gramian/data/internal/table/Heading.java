package org.gramian.data.internal.table;

import java.util.List;
import java.util.Optional;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;

/**
 * What a source itself says of one of its columns.
 *
 * @param role holds unless the user gives this column a role, or its role to another
 * @param titled false if the name is only the column's position
 * @param unread the attributes of its graphs' edges, if none of them labels the edges
 */
public record Heading(
    String name, Role role, Optional<ColumnType> type, boolean titled, List<String> unread) {
  public Heading(String name, Role role, Optional<ColumnType> type, boolean titled) {
    this(name, role, type, titled, List.of());
  }

  public static Heading of(String name) {
    return new Heading(name, Role.FEATURE, Optional.empty(), true);
  }

  /** Takes a position from 0. */
  public static Heading untitled(int position) {
    return new Heading(String.valueOf(position + 1), Role.FEATURE, Optional.empty(), false);
  }

  public Heading as(Role own) {
    return new Heading(name, own, type, titled, unread);
  }

  public Heading holding(ColumnType own) {
    return new Heading(name, role, Optional.of(own), titled, unread);
  }

  public Heading leaving(List<String> edgeAttributes) {
    return new Heading(name, role, type, titled, edgeAttributes);
  }
}
