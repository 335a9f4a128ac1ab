package io.flipbatch.puzzle.example;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A whole new puzzle, as an example: a row of dials that show N, E, S or W, each to be turned on until it shows N. */
final class Dials extends Puzzle {
    static final Dials PUZZLE = new Dials();

    private Dials() {
        super("turn-every-dial-until-it-points-north", "NESW", Target.NONE, new Size.Row(1));
    }

    @Override
    public Instance of(Board start, @Nullable Board target) {
        return new DialRow(start.toString());
    }

    @Override
    public double randomUnsolvableRate(Size size) {
        return 0;
    }

    @Override
    public Setup solvable(Size size, Random random) {
        return Setup.row(Board.random(size, symbols(), random).toString(), "");
    }

    @Override
    public Setup spoil(Setup solvable, Random random) {
        throw new IllegalArgumentException("every row of dials is solvable");
    }

    private record Turn(int dial) implements Move {
        @Override
        public String notation() {
            return Integer.toString(dial + 1);
        }

        @Override
        public IntStream cells(Size size) {
            return IntStream.of(dial);
        }

        @Override
        public void playOn(Board board) {
            board.advance(dial);
        }
    }

    private record DialRow(String dials) implements Instance {
        @Override
        public Puzzle puzzle() {
            return PUZZLE;
        }

        @Override
        public Size size() {
            return new Size.Row(dials.length());
        }

        @Override
        public Outcome solve(long effort) {
            List<Move> turns = new ArrayList<>();
            for (int dial = 0; dial < dials.length(); dial++) {
                turns.addAll(Collections.nCopies("NWSE".indexOf(dials.charAt(dial)), new Turn(dial)));
            }
            return new Outcome.Solved(turns.size(), turns::stream);
        }

        @Override
        public Board start() {
            return Board.of(size(), PUZZLE.symbols(), dials);
        }

        @Override
        public boolean hasTarget() {
            return false;
        }

        @Override
        public Board goal() {
            return new Board(size(), PUZZLE.symbols(), dial -> 0);
        }

        @Override
        public boolean isGoal(Board board) {
            return board.matches(dial -> 0);
        }

        @Override
        public @Nullable Move moveAt(int cell) {
            return cell >= 0 && cell < dials.length() ? new Turn(cell) : null;
        }
    }
}
