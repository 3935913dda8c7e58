package org.gramian.data.internal.read;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Table;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.setting.Remedies;
import org.jspecify.annotations.Nullable;

/** Reads all the parts of a {@link Source} as one run of records. */
public final class SourceReader implements Closeable {
  private static final String CLASS = "class";

  private final Source source;
  private final List<Source.Part> parts;
  private final Map<String, String> earlierChoices;
  private final Optional<Runnable> onPause;
  private final Remarks remarks = new Remarks();
  private final Header firstHeader;
  private final Header header;
  private final TableBuilder table;
  private final Optional<LabelFile> labels;
  private @Nullable OpenFile file;
  private RecordReader current;
  private boolean ended;
  private int part;
  private long recordsOfPart;

  /** Takes what an {@link OpenFile} does. */
  SourceReader(Source source, Map<String, String> earlierChoices, Optional<Runnable> onPause)
      throws IOException {
    this.source = source;
    this.parts = source.files();
    this.earlierChoices = earlierChoices;
    this.onPause = onPause;
    Optional<Path> labelPath = source.parts().stream().findFirst().flatMap(Source.Part::labels);
    this.labels =
        labelPath.isPresent() ? Optional.of(new LabelFile(labelPath.get())) : Optional.empty();
    try {
      this.current =
          source.memory().isPresent() ? source.memory().get().reader(source) : open(source);
      this.firstHeader = current.header();
      this.header =
          label().isPresent()
              ? withClass(firstHeader, source)
              : labels.isPresent() ? withLabel(firstHeader) : firstHeader;
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
    this.table = new TableBuilder(header);
    startFile();
  }

  private void startFile() {
    table.startFile(current.notations());
    label().ifPresent(name -> table.label(header.names().size() - 1, name));
  }

  private static Header withLabel(Header of) {
    if (of.shape() == Header.Shape.MATRIX) {
      return of;
    }
    if (of.shape() != Header.Shape.RECORDS || of.names().contains(Header.LABEL)) {
      throw new InputException(
          Message.of(of.source() + " has labels of its own. Leave out ", Remedies.LABELS, "."));
    }
    List<Heading> headings =
        Stream.concat(of.headings().stream(), Stream.of(Heading.of(Header.LABEL).as(Role.TARGET)))
            .toList();
    return Header.of(of.source(), of.format(), of.shape(), headings).withChoices(of.choices());
  }

  public SourceReader(Source source) throws IOException {
    this(source, Map.of(), Optional.empty());
  }

  /** Reads a whole source, which may have no rows. */
  public static Table read(Source source) throws IOException {
    try (SourceReader reader = new SourceReader(source)) {
      return reader.next(table -> true).with(reader.remarks);
    }
  }

  /** Returns the next records, for as long as those so far pass a test. */
  public Table next(Predicate<TableBuilder> hasRoom) throws IOException {
    while (!ended && hasRoom.test(table)) {
      Interrupts.check();
      ended = !advance();
    }
    return table.build();
  }

  public boolean ended() {
    return ended;
  }

  private RecordReader open(Source settings) throws IOException {
    OpenFile opened = new OpenFile(settings, parts.get(part), earlierChoices, remarks, onPause);
    file = opened;
    return FileFormats.open(opened);
  }

  private Optional<String> label() {
    return parts.isEmpty() ? Optional.empty() : parts.get(part).label();
  }

  private static Header withClass(Header of, Source source) {
    if (of.names().contains(CLASS)) {
      throw new InputException(
          Message.of(
              of.source() + " has a column \"class\" of its own. Rename it, or pass ",
              Remedies.with(Remedies.TARGET, CLASS),
              " in place of ",
              Remedies.CLASS,
              "."));
    }
    List<Heading> headings = new ArrayList<>(of.headings());
    headings.replaceAll(own -> own.role() == Role.TARGET ? own.as(Role.IGNORED) : own);
    headings.add(Heading.of(CLASS).as(Role.TARGET).holding(ColumnType.CATEGORY));
    String files =
        source.parts().stream().map(Source.Part::name).collect(Collectors.joining(" and "));
    return Header.of(files, of.format(), of.shape(), headings).withChoices(of.choices());
  }

  Header header() {
    return header;
  }

  /** Returns the records that have been read and not yet built into a table. */
  TableBuilder table() {
    return table;
  }

  /** Returns what there is to say of the files so far, but for the records that were skipped. */
  public Remarks remarks() {
    return remarks;
  }

  /** Reads one more record, and says whether there was one. */
  private boolean advance() throws IOException {
    while (true) {
      labels.ifPresent(own -> table.label(header.names().indexOf(Header.LABEL), own.next()));
      boolean wanted = recordsOfPart++ < source.head();
      boolean came = wanted && readOrSkip();
      if (came || (wanted && part + 1 >= parts.size())) {
        labels.ifPresent(own -> own.heard(came, header.source()));
      }
      if (came) {
        return true;
      }
      if (part + 1 >= parts.size()) {
        return false;
      }
      openNextPart();
    }
  }

  private boolean readOrSkip() throws IOException {
    try {
      return current.readInto(table);
    } catch (BadRecord e) {
      if (!source.skipsBadRows()) {
        throw e;
      }
      table.skip(e);
      return true;
    }
  }

  private void openNextPart() throws IOException {
    close();
    part++;
    current =
        open(
            source.byPosition()
                ? source
                : source.header(firstHeader.shape() != Header.Shape.UNTITLED_TABLE));
    recordsOfPart = 0;
    if (!current.header().names().equals(firstHeader.names())) {
      throw new InputException(
          current.header().source()
              + " has other columns than "
              + firstHeader.source()
              + ". Give all the files the same columns, in the same order.");
    }
    startFile();
  }

  @Override
  public void close() throws IOException {
    if (current != null) {
      current.close();
    }
    if (file != null) {
      file.close();
    }
  }
}
