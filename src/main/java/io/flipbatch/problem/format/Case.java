package io.flipbatch.problem.format;

import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.math.BigInteger;
import java.util.List;

/**
 * One case of a test, with its right answer.
 *
 * @param number its place in the test, from 1
 * @param name empty if the problem's cases have none
 * @param minimum the fewest moves, or -1 if no moves reach the goal. It may be the length of any solution if the
 *     problem does not ask for the fewest, or if every solution is longer than the problem allows
 * @param answer the minimum, or -1 if that is more than the problem allows
 * @param presses how often the key presses each cell, as a digit for each; empty unless the key shows presses
 * @param solutions how many there are; 0 unless the key shows that
 */
public record Case(
        int number, String name, Setup setup, int minimum, int answer, String presses, BigInteger solutions) {
    /** The same case at another place in a test. */
    public Case at(int place, ProblemFormat format) {
        return new Case(place, format.name(place), setup, minimum, answer, presses, solutions);
    }

    public Case withAnswer(int moves) {
        return new Case(number, name, setup, minimum, moves, presses, solutions);
    }

    public Size size() {
        return setup.size();
    }

    public boolean isSolvable() {
        return answer >= 0;
    }

    public static List<Setup> setups(List<Case> cases) {
        return cases.stream().map(Case::setup).toList();
    }
}
