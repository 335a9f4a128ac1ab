package io.flipbatch.input.record;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.SwitchListParser;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Binds a record's puzzle to the window or the switches that the record declares. Thread-safe. */
public final class DeclaredMovesReader {
    private static final List<Role> LISTS = List.of(Role.WIRING, Role.EDGES, Role.MATRIX);

    private static final int ONE_KEPT_IN = 16;

    /** A recent reading. Many files have one wiring for all their records, and it is then factored once. */
    private record Known(Puzzle unwired, Role role, Span text, int lamps, Puzzle wired) {}

    private final ReadOptions options;
    private final FaultPolicy policy;
    private final Map<Role, Span> defaults = new EnumMap<>(Role.class);
    private @Nullable Known last;

    public DeclaredMovesReader(ReadOptions options) {
        this(options, FaultPolicy.FAIL_INPUT);
    }

    DeclaredMovesReader(ReadOptions options, FaultPolicy policy) {
        this.policy = policy;
        this.options = options;
        options.values()
                .forEach((role, text) -> defaults.put(role, Span.of(text).strip()));
    }

    /**
     * The puzzle with the record's moves, given the size that is stated for it.
     *
     * @throws UncheckedIOException if the record numbers its lamps, and the user has not said from where
     */
    Puzzle wired(Puzzle puzzle, Fields fields, @Nullable Size size) throws BadRecord {
        List<Role> roles = puzzle.wireRoles();
        if (fields.columns().hasLists() && !roles.contains(Role.WIRING)) {
            refuseLists(puzzle, fields);
        }
        if (roles.isEmpty()) {
            return puzzle;
        }
        Role role = given(roles, fields);
        Span start = FieldValues.value(fields.get(Role.START));
        boolean needsLamps = (role == Role.EDGES || role == Role.MATRIX) && !start.isEmpty();
        int lamps = needsLamps
                ? options.spelling()
                        .board(puzzle, Role.START, start, size)
                        .size()
                        .cells()
                : 1;
        Span text = FieldValues.value(fields.get(role));
        Known known = last;
        if (known != null
                && known.role == role
                && known.lamps == lamps
                && known.text.equals(text)
                && known.unwired.equals(puzzle)) {
            return known.wired;
        }
        Puzzle wired = puzzle.wiredBy(read(role, text, lamps));
        // Where no two records are alike, threads that shared each new wiring would lose a twentieth of their time.
        if (known == null || ThreadLocalRandom.current().nextInt(ONE_KEPT_IN) == 0) {
            last = new Known(puzzle, role, text.copy(), lamps, wired);
        }
        return wired;
    }

    /** Rejects a record that lists switches for a puzzle with fixed moves. Ignoring them would solve another puzzle. */
    private void refuseLists(Puzzle puzzle, Fields fields) throws BadRecord {
        for (Role role : LISTS) {
            if (isOwn(role, fields)) {
                String reason = SafeText.quote(fields.columns().name(role)) + " is filled, but " + puzzle
                        + " has moves of its own; if it lists the moves,"
                        + " use --puzzle switches, and if not, --column " + role + "=";
                throw new BadRecord(FaultCode.EXTRA_CELL, role, reason);
            }
        }
    }

    /** Whether a role is filled by the record, and not by the user's value for those that have none. */
    private boolean isOwn(Role role, Fields fields) {
        if (!fields.columns().has(role)) {
            return false;
        }
        Span text = FieldValues.value(fields.get(role));
        return !text.isEmpty() && !text.equals(defaults.get(role));
    }

    private Role given(List<Role> roles, Fields fields) throws BadRecord {
        Role given = null;
        for (Role role : roles) {
            if (isOwn(role, fields)) {
                if (given != null) {
                    throw new BadRecord(
                            FaultCode.EXTRA_CELL,
                            role,
                            "both " + given + " and " + role + " are filled; turn one off, as with --column " + role
                                    + "=");
                }
                given = role;
            }
        }
        Role first = roles.get(0);
        return given != null
                ? given
                : roles.stream()
                        .filter(defaults::containsKey)
                        .findFirst()
                        .orElseThrow(() -> new BadRecord(
                                FaultCode.MISSING_CELL,
                                first,
                                "the record has no "
                                        + Phrases.either(roles.stream()
                                                .map(Role::toString)
                                                .toList())
                                        + "; name its column with --column, or give one for all with --value " + first
                                        + "=..."));
    }

    /** The wires that a role's text declares, on a row of so many lamps. */
    public DeclaredMoves read(Role role, Span text, int lamps) throws BadRecord {
        Integer origin = options.moves().origin();
        if (role == Role.WINDOW) {
            long k = FieldValues.wholeNumber(text).orElse(0);
            if (k < 1 || k > Integer.MAX_VALUE) {
                throw new BadRecord(
                        FaultCode.BAD_NUMBER,
                        role,
                        "window is " + SafeText.quote(text) + "; it should be a whole number from 1");
            }
            return new DeclaredMoves.Width((int) k);
        } else if (role == Role.MATRIX) {
            return SwitchListParser.matrix(options.spelling(), text, requireNonNullElse(origin, 1), lamps);
        } else if (origin == null) {
            String reason = "its switches name lamps by number; say whether those start at 0 or 1 with --origin";
            throw policy.apply(new BadRecord(FaultCode.OUT_OF_RANGE, role, reason));
        }
        return role == Role.WIRING
                ? SwitchListParser.wiring(text, origin)
                : SwitchListParser.edges(text, origin, lamps);
    }
}
