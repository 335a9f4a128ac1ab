package io.flipbatch.input.json;

import io.flipbatch.input.BadInput;
import io.flipbatch.input.Columns;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.json.JsonRoleFinder.Match;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.SafeText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a JSON document that states a rule outside its records, such as {@code {"colours": 3, "levels": [...]}}.
 *
 * <p>flipbatch reads rules only from the records and the options. The author meant such a setting for every level, so
 * ignoring it would give wrong answers. {@link JsonDocument} passes each value that it skips to this class.
 */
final class OutsideRulesCheck {
    private final ReadOptions options;
    private final @Nullable Puzzle givenPuzzle;

    OutsideRulesCheck(ReadOptions options) {
        this.options = options;
        givenPuzzle = options.choice() == null ? null : options.choice().puzzle();
    }

    /**
     * Throws if skipping a part of the file would lose a puzzle rule. For example, in <code>{"colours": 3, "levels":
     * [...]}</code>, only "levels" is read, so the levels could be solved with the wrong number of colours.
     *
     * @param matches the boards and settings that were found in the skipped part
     */
    void refuseRulesAmong(List<Match> matches) throws BadInput {
        List<Match> otherRecords = matches.stream()
                .filter(match -> match.role() == Role.START && match.isInList() && !match.isUnnamed())
                .toList();
        if (otherRecords.stream().anyMatch(this::isInAnotherPack)) {
            // The skipped part has levels of its own, so its rules do not apply to the levels that we solve.
            return;
        }
        for (Match match : matches) {
            // Suppose that the user gave --records levels, and the file also has "bonus": [{"board": "11/10",
            // "colours": 3}]. That "colours" applies only to the bonus board, so it is safe to ignore.
            boolean belongsToOtherRecord = match.isInList() && !otherRecords.isEmpty();
            if (match.role().changesRules() && !belongsToOtherRecord && !agreesWithOptions(match)) {
                throw new BadInput(SafeText.quote(match.path())
                        + " is outside the records, where it is not read. Move it"
                        + " into each record" + otherRemedy(match.role()) + ". If it is not the " + match.role()
                        + ", rename it. If the records have no " + match.role() + " either, you can use --column "
                        + match.role() + "= instead");
            }
        }
    }

    /**
     * Returns whether a board belongs to a set of levels that the user did not select. For example, the user gave
     * {@code --records easy.levels}, but the board is in {@code hard.levels}.
     */
    private boolean isInAnotherPack(Match start) {
        String wantedPath = options.records();
        String path = start.recordsPath();
        return wantedPath != null
                && path != null
                && path.contains(".")
                && Columns.comparisonKeyOfLastPart(path).equals(Columns.comparisonKeyOfLastPart(wantedPath));
    }

    /**
     * Returns whether a file-wide setting agrees with the command-line options, so that ignoring it is safe. For
     * example, in <code>{"colours": 3, "levels": [...]}</code>, the setting "colours" agrees with {@code --puzzle
     * lights-out+mod3}.
     */
    private boolean agreesWithOptions(Match setting) {
        String givenValue = options.values().get(setting.role());
        if (givenValue != null) {
            return givenValue.equals(setting.text());
        }
        return switch (setting.role()) {
            case PUZZLE -> namesNoOtherPuzzle(setting.text());
            case COLOURS ->
                givenPuzzle != null
                        && setting.text()
                                .equals(Integer.toString(givenPuzzle.symbols().length()));
            // A setting such as "k": 3 says how many neighbouring cells a move flips. It is safe to ignore if the user
            // chose a puzzle that has no such setting, such as Lights Out.
            case WINDOW ->
                givenPuzzle != null && !givenPuzzle.declaredMoveRoles().contains(Role.WINDOW);
            default -> false;
        };
    }

    private boolean namesNoOtherPuzzle(String text) {
        try {
            return Puzzles.named(text).equals(givenPuzzle);
        } catch (BadRecord notAPuzzle) {
            // The text is not a known puzzle. An unrelated label such as "type": "pack" is safe to ignore. But text
            // with a plus sign, such as "lights-out+wrp", is probably a mistyped puzzle name, and must be reported.
            return !text.contains("+");
        }
    }

    private static String otherRemedy(Role role) {
        return switch (role) {
            case PUZZLE, COLOURS -> ", or name the same variant with --puzzle";
            case WINDOW -> ", or give the same number with --value window=NUMBER";
            default -> "";
        };
    }
}
