package io.flipbatch.puzzle.encoding;

import io.flipbatch.memory.BoundedCache;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One set of characters in which a board's cells can be written, such as {@code #O} or {@code 01}. {@link BoardBuilder}
 * uses it to find the colour of each character. An ASCII letter is accepted in upper or lower case, unless the two
 * cases are different symbols.
 */
final class Alphabet {
    /** The value that {@link #state} returns for a character that is not in this alphabet. */
    static final int NONE = -2;

    private static final String DIGITS = "012345678";
    private static final int ASCII = 128;

    /** The upper and lower case of an ASCII letter differ only in this bit. */
    private static final int CASE_BIT = 0x20;

    /** Alphabets are cached so that none is built for each record. A run normally needs only a few different ones. */
    private static final int CACHE_SIZE = 64;

    private static final BoundedCache<List<Object>, List<Alphabet>> CACHE = BoundedCache.ofCount(CACHE_SIZE);

    private final int[] symbols;
    private final String hole;
    private final byte[] asciiStates = new byte[ASCII];

    private Alphabet(String symbols, int colours, String hole) {
        this.symbols = symbols.codePoints().limit(colours).toArray();
        this.hole = hole;
        for (int character = 0; character < ASCII; character++) {
            int otherCase = Character.isLetter(character) ? character ^ CASE_BIT : character;
            asciiStates[character] =
                    (byte) exactState((symbols + hole).indexOf(character) >= 0 ? character : otherCase);
        }
    }

    /**
     * Returns the alphabets in which a board of this puzzle may be written. If the user gave {@code --symbols}, only
     * those symbols are accepted. Otherwise the puzzle's usual symbols are accepted, and a grid may use digits too.
     */
    static List<Alphabet> of(Puzzle puzzle, BoardEncoding encoding) {
        String usualSymbols = puzzle.symbols();
        boolean isGrid = puzzle.isGrid();
        return CACHE.get(List.of(usualSymbols, isGrid, encoding.symbols(), encoding.hole()), absent -> {
            Stream<String> all = encoding.symbols().isEmpty()
                    ? Stream.of(usualSymbols, isGrid ? DIGITS.substring(0, usualSymbols.length()) : usualSymbols)
                    : Stream.of(encoding.symbols());
            return all.distinct()
                    .map(symbols -> new Alphabet(symbols, usualSymbols.length(), encoding.hole()))
                    .toList();
        });
    }

    /**
     * Returns a list with one alphabet, whose symbols are the digits 0 to 9.
     *
     * @param hole the symbol for a missing cell, or an empty string if there is no such symbol
     */
    static List<Alphabet> digits(String hole) {
        return CACHE.get(List.of(hole), absent -> List.of(new Alphabet(DIGITS + "9", 10, hole)));
    }

    /**
     * Returns the colour that a character stands for, or {@link Board#HOLE}, or {@link #NONE} if it is not a symbol.
     */
    int state(int character) {
        return character < ASCII ? asciiStates[character] : exactState(character);
    }

    /** Returns whether any of the alphabets has this character, as a colour or as a missing cell. */
    static boolean anyHas(List<Alphabet> alphabets, int character) {
        for (Alphabet alphabet : alphabets) {
            if (character >= 0 && alphabet.state(character) != NONE) {
                return true;
            }
        }
        return false;
    }

    private int exactState(int character) {
        if (hole.indexOf(character) >= 0) {
            return Board.HOLE;
        }
        for (int colour = 0; colour < symbols.length; colour++) {
            if (symbols[colour] == character) {
                return colour;
            }
        }
        return NONE;
    }

    /** Lists the symbols for an error message, as in {@code 0 or 1}. */
    @Override
    public String toString() {
        return SafeText.text(Phrases.either(IntStream.concat(Arrays.stream(symbols), hole.codePoints())
                .mapToObj(Character::toString)
                .toList()));
    }
}
