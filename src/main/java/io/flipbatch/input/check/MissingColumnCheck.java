package io.flipbatch.input.check;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.BadInput;
import io.flipbatch.input.ColumnUse;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FileCheck;
import io.flipbatch.input.FormatReader;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fails an input that needs a column of target boards, or of players' attempts, and has none. Without this check, every
 * record would be rejected separately, and the user would get the same message thousands of times.
 */
record MissingColumnCheck(FormatReader format, ReadOptions options) implements FileCheck {
    /**
     * How many records must need a target board before we fail a file for having no target column. A file can mix
     * puzzles with and without targets, so its first two or three records prove little. This minimum does not apply if
     * {@code --puzzle} sets one puzzle for the whole file.
     */
    private static final int ENOUGH_RECORDS = 20;

    @Override
    public void checkFirst(List<ParsedRecord> records) throws BadInput {
        Columns columns = format.columns();
        if (options.hasAttempts() && !format.hasColumnsPerRecord() && !columns.has(Role.ATTEMPT)) {
            throw new BadInput("a file without a header has no column of attempts; add one, or leave the"
                    + " file out of its folder with --exclude");
        }
        List<String> unnamedTargets = new ArrayList<>();
        for (ParsedRecord record : records) {
            if (record instanceof ParsedRecord.Rejected rejected
                    && rejected.fault().kind() == FaultCode.UNNAMED_TARGET) {
                unnamedTargets.add(rejected.fault().reason());
            }
        }
        if (2 * unnamedTargets.size() > records.size()) {
            throw new BadInput(unnamedTargets.get(0));
        }
        if (columns.has(Role.START) && !columns.has(Role.TARGET) && allNeedTarget(records, columns)) {
            throw new BadInput("these records need a target, and there is no target column; name it with"
                    + " --column target=NAME" + ColumnUse.of(columns).suggestions());
        }
    }

    private boolean allNeedTarget(List<ParsedRecord> records, Columns columns) {
        // Each JSON record names its own columns, so a file without records cannot be said to lack a column.
        if (records.isEmpty() && format.hasColumnsPerRecord()) {
            return false;
        }
        if (!columns.has(Role.PUZZLE) && options.choice() != null) {
            return needsTarget(options.puzzle());
        }
        return records.size() >= ENOUGH_RECORDS && records.stream().allMatch(record -> needsTarget(record.puzzle()));
    }

    private static boolean needsTarget(@Nullable Puzzle puzzle) {
        return puzzle != null && puzzle.targetRule() == Puzzle.Target.REQUIRED;
    }
}
