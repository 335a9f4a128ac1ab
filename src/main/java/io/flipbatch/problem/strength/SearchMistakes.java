package io.flipbatch.problem.strength;

import io.flipbatch.problem.cases.CandidateCases;
import io.flipbatch.problem.cases.MovePositions;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.cases.TestSource;
import io.flipbatch.puzzle.Symmetry;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Wrong solutions that try too few solutions, or keep the wrong one. They hold for any wiring of switches. */
final class SearchMistakes extends CataloguePart {
    private static final int FEW = 64;

    SearchMistakes(CandidateCases cases) {
        super(cases);
    }

    @Override
    TestSource usualSource() {
        return withSwitches();
    }

    @Override
    void addEntries() {
        inWhatIsTried("first", MovePositions::first);
        inWhatIsTried("last", MovePositions::last);
        mistake("first-by-its-cell", "presses the first place just when the first cell is wrong")
                .at(size -> reaches(size)
                                .flatMapToInt(IntStream::of)
                                .filter(lamp -> lamp == 0)
                                .count()
                        > 1)
                .when(facts -> facts.answer() > 0
                        && facts.everyBest(best -> best.has(facts.places().first()) != facts.isWrong(0)));
        mistake("counts-places", "counts a place once, however often it is pressed")
                .onlyIf(format.colours() > 2 && asksMinimum())
                .when(facts -> facts.everyBest(best -> best.pressed().count() < best.length()));
        if (asksMinimum()) {
            inWhatIsKept();
        }
        if (format.hasChoiceOfGoal()) {
            inColours();
        }
    }

    private void inWhatIsTried(String which, ToIntFunction<MovePositions> place) {
        mistake("never-" + which, "never presses the " + which + " place")
                .when(misses((places, best) -> best.has(place.applyAsInt(places))))
                .alsoOnlyOn(sizes.special());
        mistake("always-" + which, "always presses the " + which + " place")
                .at(size -> sizes.of(size).places().count() > 1)
                .when(misses((places, best) -> !best.has(place.applyAsInt(places))))
                .alsoOnlyOn(sizes.special());
    }

    private void inWhatIsKept() {
        choosing("first-solution", "stops at the first solution")
                .when(facts -> facts.inBothOrders(order -> facts.beforeBest(order) > 0))
                .alsoOnlyOn(sizes.special());
        choosing("last-solution", "keeps the last solution")
                .when(facts -> facts.inBothOrders(order -> facts.beforeBest(order.reversed()) > 0))
                .alsoOnlyOn(sizes.special())
                .alsoOnlyOn(sizes.singular());
        choosing("first-half", "compares only the first half of the solutions")
                .when(facts -> facts.inBothOrders(order ->
                        2 * facts.beforeBest(order) >= facts.solutions().size()))
                .alsoOnlyOn(sizes.singular());
        mistake("few-solutions", "compares only the first " + FEW + " solutions")
                .at(size -> solutions(size) > FEW)
                .when(facts -> facts.inBothOrders(order -> facts.beforeBest(order) >= FEW));
        choosing("good-enough", "stops at a first solution that presses at most half of the places")
                .onlyIf(!format.hasChoiceOfGoal())
                .when(facts -> facts.solutions().stream()
                        .min(facts.places().order(Symmetry.IDENTITY))
                        .filter(first -> first.length() > facts.answer() && 2 * first.length() <= facts.cells())
                        .isPresent());
        choosing("worst-solution", "keeps the greatest count")
                .when(facts -> facts.best().size() < facts.solutions().size());
    }

    /** A mistake that shows only where there are several solutions. */
    private Requirement choosing(String name, String description) {
        boolean unique = bounds.isFixed() && format.hole().isEmpty() && solutions(bounds.largest()) == 1;
        return mistake(name, description)
                .excusedBy(unique ? "no " + bounds.largest() + " board has more than one solution" : null)
                .at(size -> unique || solutions(size) > 1);
    }

    private void inColours() {
        int[] goals = format.goalColours();
        mistake("first-cells-colour", "tries only the first cell's colour")
                .when(facts -> facts.everyBestColour(best -> best != facts.colour(0)));
        mistake("last-cells-colour", "tries only the last cell's colour")
                .when(facts -> facts.everyBestColour(best -> best != facts.colour(facts.cells() - 1)));
        mistake("only-colours-present", "tries only the colours that the board has")
                .onlyIf(format.colours() > 2)
                .when(facts -> facts.everyBestColour(best -> facts.count(best) == 0));
        mistake("commonest-colour", "tries only the colours that most cells have")
                .when(facts -> facts.everyBestColour(
                        best -> IntStream.of(goals).anyMatch(other -> facts.count(other) > facts.count(best))));
        for (int colour : goals) {
            String all = "all cells '" + format.symbols().charAt(colour) + "'";
            mistake("never-colour" + colour, "never tries to make " + all)
                    .when(facts -> facts.answer() > 0 && facts.everyBestColour(best -> best == colour))
                    .alsoOnlyOn(sizes.special());
            mistake("moves-from-colour" + colour, "makes a move though it starts with " + all)
                    .onlyIf(mayStartSolved() && asksMinimum())
                    .when(facts -> facts.answer() == 0 && facts.colour(0) == colour);
        }
    }
}
