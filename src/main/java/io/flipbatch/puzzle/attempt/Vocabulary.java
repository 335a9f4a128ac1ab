package io.flipbatch.puzzle.attempt;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All the words and LaTeX commands that an answer may contain. {@code docs/grading-rules.md} prints the lists of words,
 * and {@code VocabularyTest} compares them with this class.
 *
 * <p>The grader skips most of these words, so add a word only if skipping it can never change the moves. For example,
 * "to" is left out on purpose. "Press (0,0) to (0,2)" may mean three cells, but without "to" it would be read as two.
 */
final class Vocabulary {
    /** The words that never change which moves are meant, and so are skipped wherever they appear in an answer. */
    static final Set<String> FILLERS = words("""
            action actions and answer are at board bulb bulbs button buttons cell cells click clicks coordinates count
            each final finally first flip flips following has in is length light lights list min minimal minimum move
            moves needed next num number of once optimal order position positions press presses puzzle reason required
            result sequence shortest solution solved status step steps switch switches tap the then there these this
            tile tiles toggle toggles total
            """);

    /**
     * Harmless phrases, such as "in any order", that the grader skips in an answer. Only the whole phrase is skipped,
     * because its words may matter elsewhere. For example, "any" changes the meaning of "press any of these cells".
     */
    static final List<List<String>> FILLER_PHRASES = phrases("""
            all lights are now off, all lights are off, all lights are then off, can clear, can turn all the lights off,
            can turn off all the lights, clears the board, click on, followed by, in any order, it is,
            solves the puzzle, to clear, to solve, to turn all lights off, to turn all the lights off,
            to turn off all lights, to turn off all the lights
            """);

    static final Set<String> ROW = words("row r");
    static final Set<String> COLUMN = words("column col c");

    /** The nouns that show that the number before them is a count of moves, as in "2 presses". */
    static final Set<String> COUNTED = words("clicks flips moves presses steps toggles");

    /** The words that show that the next number is a count of moves, as in "total: 2". */
    static final Set<String> COUNT_LABELS = words("count length min minimum num total");

    /** The phrases with which an answer may claim that the board has no solution. */
    static final List<List<String>> CLAIMS = phrases("""
            cannot be cleared, cannot be solved, impossible, no sequence of moves, no sequence of presses,
            no solution, no solution exists, no solution is possible, no solution possible, no solutions,
            no such sequence exists, no valid solution, no valid solution exists, not possible, not solvable,
            unsolvable
            """);

    /**
     * Words that suggest a change of mind, as in "Sorry, the last press should be (4,4)". If one of these words comes
     * after the final answer, the whole reply is rejected. The list cannot be complete, so never use it to prove that a
     * reply is safe to accept.
     */
    static final Set<String> CORRECTIONS = words("""
            actually correction disregard edit incorrect mistake oops retract scratch sorry typo wait wrong
            """);

    /** The LaTeX commands that change only how an answer looks. */
    static final Set<String> FORMATTING_COMMANDS = words("""
            Big Bigl Bigr Large bf big bigl bigr boldsymbol boxed displaystyle emph hline large lbrace left mathbf
            mathit mathrm mathsf mathtt mbox qquad quad rbrace right rm small text textbf textit textrm textsf texttt
            underline
            """);

    static final Set<String> ARROW_COMMANDS = words("Longrightarrow Rightarrow longrightarrow rightarrow to");

    /**
     * The LaTeX environments that only arrange text in rows, and so are allowed in an answer. Do not add "cases": its
     * rows are alternatives, and the grader would play them all as one list of moves.
     */
    static final Set<String> ENVIRONMENTS = words("align align* aligned array bmatrix gathered matrix pmatrix tabular");

    private Vocabulary() {}

    static Set<String> words(String list) {
        return Set.of(list.strip().split("\\s+"));
    }

    /**
     * Splits a comma-separated list of phrases, and splits each phrase into words. The longest phrases come first, so
     * that the parser tries them first.
     */
    private static List<List<String>> phrases(String list) {
        return Stream.of(list.strip().split(",\\s+"))
                .map(phrase -> List.of(phrase.split(" ")))
                .sorted(comparingInt(phrase -> -phrase.size()))
                .toList();
    }
}
