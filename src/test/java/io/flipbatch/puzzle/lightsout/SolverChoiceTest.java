package io.flipbatch.puzzle.lightsout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.flipbatch.algebra.Coset;
import io.flipbatch.algebra.Equations;
import io.flipbatch.algebra.Solutions;
import io.flipbatch.algebra.UnsolvabilityProof;
import io.flipbatch.algebra.Wiring;
import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.fault.Refusal;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the rules of a variant choose its solver, and tests the sweep against Gaussian elimination. */
class SolverChoiceTest {
    private static LightsOut variant(String words) throws Refusal {
        return new LightsOut(VariantName.parse(words));
    }

    @ParameterizedTest
    @ValueSource(strings = {"010/111/010", "00100/01110/00100+lit", "000/010/111/010/000+uniform"})
    void everyDrawingOfThePlusIsSolvedLikeTheClassicPress(String words) throws Refusal {
        LightsOut named = variant(words.replaceFirst("[01/]+", "plus"));
        Setup setup = new BoardGenerator(named, new Size.Grid(59, 59)).solvable(new Random(1));

        Outcome outcome = variant(words).read(setup).solve(Instance.DEFAULT_EFFORT);

        assertThat(outcome)
                .isInstanceOf(Outcome.Solved.class)
                .hasToString(named.read(setup).solve(Instance.DEFAULT_EFFORT).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"010/111/010+mod3", "010/111/010+wrap", "01000/11100/01000", "row-column+inside"})
    void otherRulesKeepTheSizeLimit(String words) throws Refusal {
        assertThat(variant(words).mostCells()).isEqualTo(Wiring.MAX_FACTORED_SIZE);
    }

    private static String randomDrawing(Random random) {
        int width = 1 + 2 * random.nextInt(3);
        String drawing = Stream.generate(() ->
                        random.ints(width, 0, 2).mapToObj(Integer::toString).collect(Collectors.joining()))
                .limit(1 + 2 * random.nextInt(3))
                .collect(Collectors.joining("/"));
        return drawing.contains("1") ? drawing : randomDrawing(random);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9})
    void theSweepAgreesWithEliminationOnRandomShapes(int colours) throws Refusal {
        Random random = new Random(colours);
        Modulus modulus = Modulus.of(colours);
        for (int round = 0; round < 150; round++) {
            LightsOut puzzle = variant("inside+mod" + colours + "+" + randomDrawing(random));
            Size size = new Size.Grid(1 + random.nextInt(8), 1 + random.nextInt(8));
            Wiring wiring = puzzle.wiring(size).orElseThrow();
            Equations sweep = wiring.withEquations(equations -> equations);
            Equations core = Equations.forFewStarts(wiring);
            Board board = Board.of(
                    size,
                    puzzle.symbols(),
                    new BoardGenerator(puzzle, size).solvable(random).start());
            for (int wrongCells = round % 3; wrongCells > 0; wrongCells--) {
                board.advance(random.nextInt(size.cells()));
            }
            long[] start = modulus.vector(size.cells(), board::state);
            long[] ones = wiring.uniformVector(1);

            assertAgree(sweep.solve(start), core.solve(start), wiring, start);
            assertAgree(sweep.solveForAnyColour(start, ones), core.solveForAnyColour(start, ones), wiring, start);
            assertThat(sweep.solvableShare(false) / core.solvableShare(false)).isCloseTo(1, within(1e-9));
            assertThat(sweep.solvableShare(true) / core.solvableShare(true)).isCloseTo(1, within(1e-9));
        }
    }

    private static void assertAgree(Solutions swept, Solutions expected, Wiring wiring, long[] start) {
        assertThat(swept).hasSameClassAs(expected);
        if (swept instanceof UnsolvabilityProof proof) {
            long[] weights = proof.weights();
            assertThat(wiring.modulus().dot(weights, start)).isNotZero();
            for (int number = 0; number < wiring.switches(); number++) {
                assertThat(wiring.modulus().dot(weights, wiring.effectOf(number)))
                        .isZero();
            }
        } else {
            assertThat(((Coset) swept).all().toArray())
                    .isEqualTo(((Coset) expected).all().toArray());
        }
    }

    @Test
    void aLargeInsideBoardGetsMovesOrAProofUnlessItHasHoles() throws Refusal {
        LightsOut puzzle = variant("mod3+000/011/011+inside");
        Size size = new Size.Grid(70, 90);
        BoardGenerator boards = new BoardGenerator(puzzle, size);
        Random random = new Random(1);
        Setup setup = boards.withPresses(5000, random);
        Board board = puzzle.read(setup).start();

        Outcome.Solved solved = (Outcome.Solved) puzzle.read(setup).solve(0);
        solved.moves().stream().forEach(move -> move.playOn(board));

        assertThat(solved.minimum()).isEqualTo(5000);
        assertThat(board.isFilledWith(0)).isTrue();
        assertThat(puzzle.read(boards.madeUnsolvable(setup, random)).solve(0)).isEqualTo(Outcome.UNSOLVABLE);
        assertThatThrownBy(() -> puzzle.of(boards.board(cell -> cell == 0 ? Board.HOLE : 0), null))
                .hasMessage("start is 70x90; a board with holes has at most 2,500 cells");
    }
}
