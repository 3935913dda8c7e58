package org.gramian.data.internal.explain;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.data.Role;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.read.SourceReader;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Pairs of a reference sequence and an alternative to it, each with its name. */
public record Alleles(List<String> ids, List<String> references, List<String> alternatives) {
  private static final Pattern REFERENCE = Pattern.compile("(?i)ref(erence)?([_ .]?seq(uence)?)?");
  private static final Pattern ALTERNATIVE =
      Pattern.compile("(?i)alt(ernat(iv)?e)?([_ .]?seq(uence)?)?");

  /** Takes two sources whose records are in the same order, and the least length of a sequence. */
  public static Alleles read(
      ModelParts model, Source reference, Source alternative, int least, Listener listener)
      throws IOException {
    Table first = table(reference, listener);
    Table second = table(alternative, listener);
    if (first.rows().size() != second.rows().size()) {
      throw new InputException(
          first.header().source()
              + " has "
              + Numbers.count(first.rows().size(), "sequence", "sequences")
              + ", but "
              + second.header().source()
              + " has "
              + Numbers.grouped(second.rows().size())
              + ". Give one alternative for each reference, in the same order.");
    }
    List<String> ids = ids(first, reference);
    List<String> others = ids(second, alternative);
    if (!ids.equals(others) && new HashSet<>(ids).equals(new HashSet<>(others))) {
      throw new InputException(
          first.header().source()
              + " and "
              + second.header().source()
              + " have the same names in different orders. Sort them alike.");
    }
    String column = model.preprocessing().columns().get(0);
    return checked(
        second,
        ids,
        sequences(first, model.preprocessing().position(first.header(), column), least),
        sequences(second, model.preprocessing().position(second.header(), column), least));
  }

  /** Takes a table with the columns ref and alt. */
  public static Alleles read(Source pairs, int least, Listener listener) throws IOException {
    Table table = table(pairs, listener);
    return checked(
        table,
        ids(table, pairs),
        sequences(table, column(table, REFERENCE), least),
        sequences(table, column(table, ALTERNATIVE), least));
  }

  /** A word with an unknown base has no weight, which must not pass for a variant's effect. */
  private static Alleles checked(
      Table table, List<String> ids, List<String> references, List<String> alternatives) {
    for (int pair = 0; pair < ids.size(); pair++) {
      String others = references.get(pair).replaceAll("[ACGT]", "");
      if (!others.equals(alternatives.get(pair).replaceAll("[ACGT]", ""))
          || 2 * others.length() > references.get(pair).length()) {
        throw table
            .rows()
            .get(pair)
            .place()
            .bad(
                "the variant changes a letter that is no base, or has mostly such letters. Write both alleles with A, C, G and T.");
      }
    }
    return new Alleles(ids, references, alternatives);
  }

  private static Table table(Source source, Listener listener) throws IOException {
    Table table = SourceReader.read(source).requireRows();
    table.remarks().report(listener);
    return table;
  }

  /** Where there are both, "ref" is an allele and "ref_seq" has its flanks. */
  private static int column(Table table, Pattern name) {
    return table
        .header()
        .find(
            table.header().names().stream()
                .filter(name.asMatchPredicate())
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(
                    () ->
                        new InputException(
                            table.header().source()
                                + " lacks the columns \"ref\" and \"alt\". Give a table with both, or two files of sequences.")));
  }

  private static List<String> ids(Table table, Source source) {
    Header header = table.header();
    Optional<Integer> id =
        source
            .column(Role.ID)
            .or(() -> header.own(Role.ID))
            .or(
                () ->
                    Stream.of("id", "name", "variant", "rsid", "snp")
                        .flatMap(name -> header.spelling(name).stream())
                        .findFirst())
            .map(name -> header.find(name, "to take as the id"));
    return table.rows().stream()
        .map(row -> id.map(row::text).orElse(String.valueOf(row.recordNumber())))
        .toList();
  }

  private static List<String> sequences(Table table, int column, int least) {
    return table.rows().stream()
        .map(
            row -> {
              String sequence = Bases.asDna(row.present(column).toUpperCase(Locale.ROOT));
              if (sequence.length() < least || !sequence.matches("[A-Z]+")) {
                throw row.bad(
                    column,
                    Text.quoted(sequence)
                        + " is not a sequence of "
                        + least
                        + " bases or more. Give the variant with "
                        + (least - 1)
                        + " bases on each side, and without gaps.");
              }
              return sequence;
            })
        .toList();
  }
}
