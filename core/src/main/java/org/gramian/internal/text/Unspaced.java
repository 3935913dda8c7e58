package org.gramian.internal.text;

import java.util.Optional;

/** The kinds of letters that are written without spaces between words. */
public enum Unspaced {
  /** Chinese characters, each of which means something. */
  IDEOGRAPH(1.5),
  /** Japanese kana and their like. */
  SYLLABLE(2),
  /** Thai and its neighbours, in which only several letters mean anything. */
  LETTER(3);

  private static final int FIRST = 0x0E00;

  /** Kana's marks of length and voicing, which Unicode gives no script. */
  private static final String KANA_MARKS = "\u30fc\uff70\uff9e\uff9f";

  private final double lettersAWord;

  Unspaced(double lettersAWord) {
    this.lettersAWord = lettersAWord;
  }

  /** Returns the kind of a code point, if it is such a letter. */
  public static Optional<Unspaced> of(int letter) {
    if (letter < FIRST || !Character.isLetter(letter)) {
      return Optional.empty();
    }
    return switch (Character.UnicodeScript.of(letter)) {
      case HAN -> Optional.of(IDEOGRAPH);
      case HIRAGANA, KATAKANA, BOPOMOFO, YI -> Optional.of(SYLLABLE);
      case THAI, LAO, KHMER, MYANMAR, TIBETAN -> Optional.of(LETTER);
      default -> KANA_MARKS.indexOf(letter) >= 0 ? Optional.of(SYLLABLE) : Optional.empty();
    };
  }

  /** Returns about how many words the letters of these kinds make in a text. */
  public static double wordsIn(String text) {
    return text.codePoints()
        .mapToDouble(letter -> of(letter).map(kind -> 1 / kind.lettersAWord).orElse(0.0))
        .sum();
  }

  /** Returns the text with a space in place of each such letter. */
  public static String blanked(String text) {
    StringBuilder rest = new StringBuilder();
    text.codePoints()
        .forEach(letter -> rest.appendCodePoint(of(letter).isPresent() ? ' ' : letter));
    return rest.toString();
  }
}
