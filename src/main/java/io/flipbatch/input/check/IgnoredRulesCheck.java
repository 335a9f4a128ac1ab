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
 * Fails a data set whose {@code --puzzle} names a judge's problem with rules of its own. For example, AcWing 95 allows
 * at most six moves. Only a judge's input applies that limit, so a table would get the answers of plain Lights Out.
 */
record IgnoredRulesCheck(FormatReader format, FieldInterpreter reader) implements FileCheck {
    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        PuzzleChoice choice = reader.options().choice();
        // A judge's input is the only format without a start column.
        if (choice == null || !format.columns().has(Role.START) || reader.isPuzzle(Span.of(choice.toString()))) {
            return;
        }
        Problem problem = choice.problem();
        if (problem != null && (problem.answers().mostMoves().isPresent() || hasUnnamedSymbols(problem))) {
            throw new BadInput("the symbols and most-moves of problem " + SafeText.text(problem.name())
                    + " hold only with --format judge; for a data set, use --puzzle " + problem.puzzle()
                    + " and any --symbols");
        }
    }

    private boolean hasUnnamedSymbols(Problem problem) {
        Puzzle puzzle = problem.puzzle();
        String symbols = problem.format().symbols();
        boolean areUsual = !puzzle.takesOtherSymbols() || symbols.equals(puzzle.symbols()) || symbols.equals("01");
        return !areUsual && reader.options().spelling().symbols().isEmpty();
    }
}
