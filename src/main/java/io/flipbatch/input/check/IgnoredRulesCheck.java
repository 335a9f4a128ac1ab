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
 * Fails a data set if {@code --puzzle} names a judge's problem that has extra rules. For example, AcWing 95 allows at
 * most six moves. That limit applies only with {@code --format judge}, so a CSV file would silently get the answers of
 * plain Lights Out.
 */
record IgnoredRulesCheck(FormatReader format, FieldInterpreter interpreter) implements FileCheck {
    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        PuzzleChoice choice = interpreter.options().choice();
        // This check looks for files to which a problem's extra rules, such as a move limit, would not be applied. The
        // rules are always applied to a file in the online judge's own format, so we skip such a file. We recognise it
        // by its lack of a start board column.
        if (choice == null || !format.columns().has(Role.START) || interpreter.isPuzzle(Span.of(choice.toString()))) {
            return;
        }
        Problem problem = choice.problem();
        if (problem != null && (problem.answers().mostMoves().isPresent() || hasUnnamedSymbols(problem))) {
            throw new BadInput("the symbols and most-moves of problem " + SafeText.text(problem.name())
                    + " hold only with --format judge; for a data set, use --puzzle " + problem.puzzle()
                    + " and any --symbols");
        }
    }

    /** Returns whether the problem writes its boards with unusual symbols, and the user gave no {@code --symbols}. */
    private boolean hasUnnamedSymbols(Problem problem) {
        Puzzle puzzle = problem.puzzle();
        String symbols = problem.format().symbols();
        boolean areUsual = !puzzle.takesOtherSymbols() || symbols.equals(puzzle.symbols()) || symbols.equals("01");
        return !areUsual && interpreter.options().boardEncoding().symbols().isEmpty();
    }
}
