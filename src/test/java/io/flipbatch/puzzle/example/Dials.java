package io.flipbatch.puzzle.example;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.Bits;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An example of a complete new puzzle, to copy when you add a puzzle. Each dial in a row shows N, E, S or W. A move
 * turns one dial a quarter turn clockwise, and the goal is that every dial shows N.
 */
final class Dials extends SwitchPuzzle {
    static final Dials PUZZLE = new Dials();

    private Dials() {
        super("turn-every-dial-until-it-points-north", "NESW", Target.NONE, new Size.Row(1), Ending.DARK);
    }

    @Override
    protected Wiring createWiring(Size size, @Nullable Bits holes) {
        return new OneSwitchPerDial(symbols().length(), size.cells());
    }

    @Override
    public Move moveAt(Size size, int number) {
        return new Turn(number);
    }

    /** Describes the moves for the solver: switch {@code i} changes dial {@code i} and nothing else. */
    private record OneSwitchPerDial(int colours, int lamps) implements Wiring {
        @Override
        public int switches() {
            return lamps;
        }

        @Override
        public int[] lampsOf(int number) {
            return new int[] {number};
        }
    }

    /** Describes a move for replays and grading, by playing it on a board. */
    private record Turn(int dial) implements Move {
        @Override
        public String notation() {
            return Integer.toString(dial + 1);
        }

        @Override
        public IntStream numbers(Size size) {
            return IntStream.of(dial);
        }

        @Override
        public void playOn(Board board) {
            board.advance(dial);
        }
    }
}
