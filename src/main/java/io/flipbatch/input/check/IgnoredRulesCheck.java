package io.flipbatch.input.check;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.record.FieldInterpreter;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.file.PuzzleChoice;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.List;

/**
 * Stops flipbatch from silently ignoring the special rules of an online judge's problem. For example, the problem
 * AcWing 95 is Lights Out with a limit of six moves, and flipbatch applies that limit only with {@code --format judge}.
 * If the user names this problem with {@code --puzzle} and gives a CSV file, the answers would ignore the limit. So
 * this check throws instead.
 */
record IgnoredRulesCheck(FormatReader format, FieldInterpreter interpreter) implements FileCheck {
    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        PuzzleChoice choice = interpreter.options().choice();
        if (choice == null) {
            return;
        }
        // An input without a column of start boards is not a data set such as a CSV file, but a judge's test file.
        // flipbatch applies all of the judge's rules to such a file, so no rule can be ignored.
        if (!format.columns().has(Role.START)) {
            return;
        }
        // "--puzzle 2138" names a judge's problem, but is also another name for the plain puzzle, without the judge's
        // extra rules. The user may mean the plain puzzle, so accept the input.
        if (interpreter.isPuzzle(Span.of(choice.toString()))) {
            return;
        }
        Problem problem = choice.problem();
        if (problem != null && (problem.answers().mostMoves().isPresent() || needsSymbolsOption(problem))) {
            throw new BadInput("the symbols and most-moves of problem " + SafeText.text(problem.name())
                    + " hold only with --format judge; for a data set, use --puzzle " + problem.puzzle()
                    + " and any --symbols");
        }
    }

    /**
     * Returns whether the judge writes boards with unusual symbols, and the user has not listed them with {@code
     * --symbols}. The digits 0 and 1 are not unusual. Nor are the puzzle's default symbols.
     */
    private boolean needsSymbolsOption(Problem problem) {
        Puzzle puzzle = problem.puzzle();
        String symbols = problem.format().symbols();
        boolean areUsual = !puzzle.takesOtherSymbols() || symbols.equals(puzzle.symbols()) || symbols.equals("01");
        return !areUsual && interpreter.options().boardEncoding().symbols().isEmpty();
    }
}
