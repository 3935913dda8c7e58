package org.gramian.data.internal.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.data.MoleculeParser;
import org.gramian.data.MoleculeParser.Point;
import org.gramian.data.internal.read.Molecules;
import org.gramian.internal.text.Numbers;

/** A molecule as a skeletal formula, with a shade behind each atom for its share. */
final class MoleculePicture {
  /** More could not be told apart. */
  static final int MOST_ATOMS = 150;

  private static final double BOND = 30;
  private static final double WIDTH = 270;
  private static final double HEIGHT = 200;
  private static final double BETWEEN_LINES = 0.16;
  private static final double AROUND_LABEL = 0.3;

  /** As in water and the acids. */
  private static final Set<String> AFTER_HYDROGEN = Set.of("O", "S", "F", "Cl", "Br", "I");

  private final Graph given;
  private final Graph molecule;
  private final List<Point> points;
  private final List<Html> marks = new ArrayList<>();

  private MoleculePicture(Graph given) {
    MoleculeParser.Drawing drawing = Molecules.parser().drawing(given);
    this.given = given;
    this.molecule = drawing.kekule();
    boolean tall = extent(drawing.points(), Point::y) > extent(drawing.points(), Point::x);
    this.points =
        drawing.points().stream()
            .map(point -> tall ? new Point(point.y(), -point.x()) : point)
            .toList();
  }

  private static double extent(List<Point> points, ToDoubleFunction<Point> along) {
    DoubleSummaryStatistics all = points.stream().mapToDouble(along).summaryStatistics();
    return all.getMax() - all.getMin();
  }

  /** Takes the share that gets the strongest shade. */
  static Html of(Graph molecule, double[] shares, double largest) {
    return molecule.nodes() == 0 ? Html.EMPTY : new MoleculePicture(molecule).draw(shares, largest);
  }

  private Html draw(double[] shares, double largest) {
    for (int atom = 0; atom < shares.length; atom++) {
      marks.add(
          Html.tag(
                  "circle",
                  "class",
                  "share " + (shares[atom] > 0 ? "c0" : "c1"),
                  "cx",
                  BOND * points.get(atom).x(),
                  "cy",
                  BOND * points.get(atom).y(),
                  "r",
                  0.42 * BOND,
                  "opacity",
                  0.75 * Math.abs(shares[atom]) / largest)
              .of(
                  Html.tag("title")
                      .saying("Atom " + (atom + 1) + ": " + Numbers.rounded(shares[atom], 3))));
    }
    for (int atom = 0; atom < shares.length; atom++) {
      for (int k = 0; k < molecule.degree(atom) && molecule.neighbour(atom, k) < atom; k++) {
        bond(atom, molecule.neighbour(atom, k), molecule.edgeLabel(atom, k));
      }
      if (isLabelled(atom)) {
        label(atom);
      }
    }
    double grown =
        Math.max(
            1,
            BOND
                * Math.max(
                    (extent(points, Point::x) + 2) / WIDTH,
                    (extent(points, Point::y) + 1.2) / HEIGHT));
    return Html.tag(
            "svg",
            "viewBox",
            String.format(
                Locale.ROOT,
                "%.0f %.0f %.0f %.0f",
                middle(Point::x) - grown * WIDTH / 2,
                middle(Point::y) - grown * HEIGHT / 2,
                grown * WIDTH,
                grown * HEIGHT),
            "role",
            "img",
            "aria-label",
            "A molecule of " + Numbers.count(shares.length, "atom", "atoms"))
        .of(marks);
  }

  private double middle(ToDoubleFunction<Point> along) {
    return BOND * (points.stream().mapToDouble(along).min().orElse(0) + extent(points, along) / 2);
  }

  private boolean isLabelled(int atom) {
    return !molecule.label(atom).equals("C")
        || molecule.degree(atom) == 0
        || molecule.atoms().get(atom).charge() != 0;
  }

  /** The element stands on the atom's place, and its hydrogens on the side away from its bonds. */
  private void label(int atom) {
    Graph.Atom own = molecule.atoms().get(atom);
    Point at = points.get(atom);
    String hydrogens =
        own.hydrogens() == 0
            ? ""
            : "H"
                + (own.hydrogens() == 1
                    ? ""
                    : Character.toString('₀' + Math.min(9, own.hydrogens())));
    String charge =
        (Math.abs(own.charge()) > 1 ? "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Math.abs(own.charge()) % 10) + "" : "")
            + (own.charge() > 0 ? "⁺" : own.charge() < 0 ? "⁻" : "");
    double towardsBonds =
        IntStream.range(0, molecule.degree(atom))
            .mapToDouble(k -> points.get(molecule.neighbour(atom, k)).x() - at.x())
            .sum();
    String element = molecule.label(atom);
    boolean left =
        !hydrogens.isEmpty()
            && (molecule.degree(atom) == 0 ? AFTER_HYDROGEN.contains(element) : towardsBonds > 0.1);
    double half = 4.0 + 2.5 * (element.length() - 1);
    marks.add(
        Html.tag(
                "text",
                "x",
                BOND * at.x() + (left ? half : -half),
                "y",
                BOND * at.y() + 4.5,
                "text-anchor",
                left ? "end" : "start")
            .saying(left ? charge + hydrogens + element : element + hydrogens + charge));
  }

  /**
   * The second line of a double bond lies on the side with more of the neighbours, which is inside
   * a ring.
   */
  private void bond(int from, int to, String label) {
    double side = Math.signum(side(from, to, from) + side(from, to, to) + 1e-6);
    boolean terminal = molecule.degree(from) == 1 || molecule.degree(to) == 1;
    List<Double> offsets =
        switch (label) {
          case "=" -> terminal ? List.of(-0.5, 0.5) : List.of(0.0, side);
          case "#" -> List.of(-1.0, 0.0, 1.0);
          case "$" -> List.of(-1.5, -0.5, 0.5, 1.5);
          default -> List.of(0.0);
        };
    for (double offset : offsets) {
      double inset = label.equals("=") && Math.abs(offset) == 1 ? 0.15 : 0;
      Point start =
          along(from, to, isLabelled(from) ? AROUND_LABEL : inset, offset * BETWEEN_LINES);
      Point end =
          along(from, to, 1 - (isLabelled(to) ? AROUND_LABEL : inset), offset * BETWEEN_LINES);
      marks.add(
          Html.tag(
                  "line",
                  "class",
                  "~:".contains(label) ? "bond loose" : "bond",
                  "x1",
                  BOND * start.x(),
                  "y1",
                  BOND * start.y(),
                  "x2",
                  BOND * end.x(),
                  "y2",
                  BOND * end.y())
              .of());
    }
  }

  private Point along(int from, int to, double share, double across) {
    Point start = points.get(from);
    double x = points.get(to).x() - start.x();
    double y = points.get(to).y() - start.y();
    return new Point(start.x() + share * x - across * y, start.y() + share * y + across * x);
  }

  /**
   * Sums how far an atom's neighbours lie to one side of a bond. Those on an aromatic ring with it
   * count most.
   */
  private double side(int from, int to, int atom) {
    Point start = points.get(from);
    Point end = points.get(to);
    return IntStream.range(0, molecule.degree(atom))
        .mapToDouble(
            k -> {
              Point other = points.get(molecule.neighbour(atom, k));
              double across =
                  (end.x() - start.x()) * (other.y() - start.y())
                      - (end.y() - start.y()) * (other.x() - start.x());
              return given.edgeLabel(atom, k).equals(":") ? 3 * across : across;
            })
        .sum();
  }
}
