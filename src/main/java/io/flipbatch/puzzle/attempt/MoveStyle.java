package io.flipbatch.puzzle.attempt;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.Packer;
import io.flipbatch.puzzle.encoding.Packing;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options that say how moves are written. {@link Grader} reads attempts in this style, and {@link #write} writes
 * solutions in it.
 *
 * @param notation how moves on a grid are written, such as (row, column) pairs. It is null if the user has not said
 * @param origin whether rows, columns, cells and switches count from 0 or from 1. It is null if the user has not said
 * @param extractors where to look for the moves in a longer reply. The first extractor that finds anything is used
 * @param packing how a board is stored as numbers, such as a bit mask. A solution that is written as a grid of pressed
 *     cells is stored in the same way
 */
public record MoveStyle(
        @Nullable Notation notation, @Nullable Integer origin, List<Extractor> extractors, Packing packing)
        implements Serializable {
    /** The style that applies when the user gives no options: moves are in the puzzle's notation, such as r2c5. */
    public static final MoveStyle DEFAULT = new MoveStyle(null, null);

    public MoveStyle(@Nullable Notation notation, @Nullable Integer origin) {
        this(notation, origin, List.of(), Packing.NONE);
    }

    public MoveStyle {
        extractors = List.copyOf(extractors);
        if (origin != null && origin != 0 && origin != 1) {
            throw new IllegalArgumentException("the origin is " + origin + "; it should be 0 or 1");
        }
    }

    /** Writes a solution as text in this style. A {@link Grader} with the same style can read the text back. */
    public WrittenMoves write(Instance instance, Outcome.Solved solution) {
        Notation used = instance.size() instanceof Size.Grid ? notation : null;
        return new WrittenMoves(
                used,
                used == Notation.GRID && !packing.isNone(),
                solution.minimum(),
                () -> items(used, instance, solution.moves().stream()));
    }

    private Stream<String> items(@Nullable Notation used, Instance instance, Stream<Move> moves) {
        Size size = instance.size();
        Puzzle puzzle = instance.puzzle();
        int first = requireNonNullElse(origin, puzzle.firstNumber());
        if (used == null) {
            // A grid move such as r1c1 always counts from 1, whatever --origin says.
            boolean keepsNumbers = size instanceof Size.Grid || first == puzzle.firstNumber();
            return moves.map(move -> keepsNumbers ? move.notation() : renumbered(move, size, first));
        }
        IntStream cells = moves.flatMapToInt(move -> move.numbers(size));
        int width = size.columns();
        return switch (used) {
            case PAIRS -> cells.mapToObj(cell -> "(" + (first + cell / width) + "," + (first + cell % width) + ")");
            case INDEXES -> cells.mapToObj(cell -> Integer.toString(first + cell));
            case GRID -> pressGrid(cells, size);
        };
    }

    /**
     * Writes a move of a one-row puzzle, counting positions from {@code first}. For example, the swap of the first and
     * third cells is "s1-3" if {@code first} is 1, and "s0-2" if it is 0.
     */
    private static String renumbered(Move move, Size size, int first) {
        String[] letters = move.notation().split("\\d+", -1);
        int[] numbers = move.numbers(size).toArray();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < numbers.length; i++) {
            text.append(letters[i]).append(first + numbers[i]);
        }
        return text.toString();
    }

    private Stream<String> pressGrid(IntStream cells, Size size) {
        if (!packing.isNone()) {
            BitSet pressed = new BitSet();
            cells.forEach(pressed::flip);
            return Stream.of(Packer.pack(packing, pressed, size));
        }
        char[] counts = "0".repeat(size.cells()).toCharArray();
        cells.forEach(cell -> counts[cell]++);
        return IntStream.range(0, size.rows())
                .mapToObj(row -> new String(counts, row * size.columns(), size.columns()));
    }
}
