package io.flipbatch.input.lines;

import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Tells a comment from a grid's row: both can start with {@code #} and a space. */
public final class Comments {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s/|]+");
    private static final int SEEN_OF_A_LINE = 400;

    private final IntPredicate isSymbol;

    public Comments(BoardEncoding spelling) {
        isSymbol = Puzzles.ALL.stream()
                .filter(puzzle -> puzzle.isGrid())
                .map(spelling::symbolsOf)
                .reduce(character -> false, IntPredicate::or);
    }

    /** Whether a stripped line is a comment. One that could be a grid, even with a typo, is not. */
    public boolean isComment(Span line) {
        return line.length() > 1 && line.at(0) == '#' && line.at(1) == ' ' && !(isSymbol.test('#') && isGrid(line));
    }

    private boolean isGrid(Span line) {
        List<String> words =
                BETWEEN_CELLS.splitAsStream(line.head(SEEN_OF_A_LINE)).skip(1).toList();
        long[] typos = words.stream()
                .mapToLong(word -> word.codePoints().filter(isSymbol.negate()).count())
                .toArray();
        boolean allSingle = words.size() > 1 && words.stream().allMatch(word -> word.length() == 1);
        boolean startsAsRow = typos.length > 1 && typos[0] + typos[1] == 0;
        return startsAsRow
                || allSingle
                || (Arrays.stream(typos).allMatch(count -> count <= 1)
                        && 2 * Arrays.stream(typos).sum() <= words.size());
    }
}
