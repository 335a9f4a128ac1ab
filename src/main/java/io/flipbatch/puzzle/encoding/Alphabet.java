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

/** One set of symbols for a puzzle's colours. An ASCII letter is read in either case, unless both are symbols. */
final class Alphabet {
    /** The state of a character that is no symbol. */
    static final int NONE = -2;

    private static final String DIGITS = "012345678";
    private static final int ASCII = 128;
    private static final int MOST_KEPT = 64;
    private static final BoundedCache<List<Object>, List<Alphabet>> KEPT = BoundedCache.ofCount(MOST_KEPT);

    private final int[] symbols;
    private final String hole;
    private final byte[] asciiStates = new byte[ASCII];

    private Alphabet(String symbols, int colours, String hole) {
        this.symbols = symbols.codePoints().limit(colours).toArray();
        this.hole = hole;
        for (int character = 0; character < ASCII; character++) {
            asciiStates[character] = (byte) (symbols.indexOf(character) >= 0 ? exact(character) : search(character));
        }
    }

    /** The alphabets in which a board may be written. Unless the user names symbols, a grid may be in digits. */
    static List<Alphabet> of(Puzzle puzzle, BoardEncoding spelling) {
        String own = puzzle.symbols();
        boolean grid = puzzle.isGrid();
        return KEPT.get(List.of(own, grid, spelling.symbols(), spelling.hole()), absent -> {
            Stream<String> all = spelling.symbols().isEmpty()
                    ? Stream.of(own, grid ? DIGITS.substring(0, own.length()) : own)
                    : Stream.of(spelling.symbols());
            return all.distinct()
                    .map(symbols -> new Alphabet(symbols, own.length(), spelling.hole()))
                    .toList();
        });
    }

    /** All ten digits, and the symbol of a hole, which may be empty. */
    static Alphabet digits(String hole) {
        return KEPT.get(List.of(hole), absent -> List.of(new Alphabet(DIGITS + "9", 10, hole)))
                .get(0);
    }

    /** A character's colour, {@link Board#HOLE} or {@link #NONE}. */
    int state(int character) {
        return character < ASCII ? asciiStates[character] : exact(character);
    }

    private int search(int character) {
        return IntStream.of(character, Character.toUpperCase(character), Character.toLowerCase(character))
                .map(this::exact)
                .filter(state -> state != NONE)
                .findFirst()
                .orElse(NONE);
    }

    private int exact(int character) {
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

    /** {@code 0 or 1}. */
    @Override
    public String toString() {
        return SafeText.text(Phrases.either(IntStream.concat(Arrays.stream(symbols), hole.codePoints())
                .mapToObj(Character::toString)
                .toList()));
    }
}
