package io.flipbatch.problem.format;

import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.math.BigInteger;
import java.util.List;

/**
 * One solved case of a judge's test: a board together with its right answer.
 *
 * @param number the position of the case in its test, counted from 1
 * @param name the name of the case, or empty if the problem's cases have no names
 * @param setup the size, the start board, the target board and any moves that the case defines
 * @param minimum the fewest moves that solve the board, or -1 if there is no solution. It may be too high when the
 *     exact number does not matter: if the problem accepts any solution, or if every solution is known to exceed the
 *     move limit
 * @param answer the result after applying the problem's move limit. For example, if {@code minimum} is 8, the answer is
 *     8 under a limit of 10 moves, but -1 under a limit of 6
 * @param presses one digit for each cell, which says how often to press it. Empty if the problem does not ask for this
 * @param solutions the number of solutions, or 0 if the problem does not ask for it
 */
public record Case(
        int number, String name, Setup setup, int minimum, int answer, String presses, BigInteger solutions) {
    /** Returns a renumbered copy of this case. If cases have names, the copy also gets a new name. */
    public Case at(int position, ProblemFormat format) {
        return new Case(position, format.name(position), setup, minimum, answer, presses, solutions);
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
