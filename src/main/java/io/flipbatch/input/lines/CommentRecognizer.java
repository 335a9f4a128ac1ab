package io.flipbatch.input.lines;

import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Distinguishes a comment from a row of a grid, for the readers of line files and drawn grids. Both can start with
 * {@code #} and a space, as in {@code # my levels} and {@code # . #}.
 */
public final class CommentRecognizer {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[\\s/|]+");
    private static final int MAX_EXAMINED_CHARS = 400;

    private final IntPredicate isSymbol;

    public CommentRecognizer(BoardEncoding encoding) {
        isSymbol = Puzzles.ALL.stream()
                .filter(puzzle -> puzzle.isGrid())
                .map(encoding::symbolsOf)
                .reduce(character -> false, IntPredicate::or);
    }

    /**
     * Returns whether a line, without surrounding spaces, is a comment. A line that could be a grid with a typing error
     * is not a comment, so that the record is rejected and not silently lost.
     */
    public boolean isComment(Span line) {
        boolean startsAsComment = line.length() > 1 && line.at(0) == '#' && line.at(1) == ' ';
        return startsAsComment && !(isSymbol.test('#') && looksLikeGrid(line));
    }

    /**
     * Returns whether a line that starts with {@code #} looks like a row of cells, such as {@code # . # .}, and not
     * like a comment. A few characters that are not cell symbols are tolerated, because they may be typos.
     */
    private boolean looksLikeGrid(Span line) {
        List<String> words = BETWEEN_CELLS
                .splitAsStream(line.head(MAX_EXAMINED_CHARS))
                .skip(1)
                .toList();
        long[] typos = words.stream()
                .mapToLong(word -> word.codePoints().filter(isSymbol.negate()).count())
                .toArray();
        boolean allSingle = words.size() > 1 && words.stream().allMatch(word -> word.length() == 1);
        boolean startsAsRow = typos.length > 1 && typos[0] + typos[1] == 0;
        boolean hasFewTypos = Arrays.stream(typos).allMatch(count -> count <= 1)
                && 2 * Arrays.stream(typos).sum() <= words.size();
        return startsAsRow || allSingle || hasFewTypos;
    }
}
