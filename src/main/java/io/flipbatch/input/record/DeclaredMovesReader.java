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
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.SwitchListParser;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rules of puzzles whose moves are defined by each record. For the {@code window} puzzle, the record says how
 * many adjacent lamps a move changes. For the {@code switches} puzzle, it says which lamps each switch changes, as a
 * list, as the edges of a graph or as a matrix. {@link FieldInterpreter} uses this class, which is thread-safe.
 */
public final class DeclaredMovesReader {
    private static final List<Role> SWITCH_LIST_ROLES = List.of(Role.WIRING, Role.EDGES, Role.MATRIX);

    /**
     * Only about one in this many cache misses updates the cache. An update is slow, because all threads share the
     * cache. In a file where no two records have the same switches, every lookup misses, and updating each time would
     * make the run about 5% slower.
     */
    private static final int CACHE_UPDATE_INTERVAL = 16;

    /**
     * The puzzle from a recent record, with the values that it was built from. In many files, all records have the same
     * switches, and reusing the puzzle avoids repeating the same linear algebra for each record.
     */
    private record CachedPuzzle(Puzzle withoutMoves, Role role, Span text, int lamps, Puzzle withMoves) {}

    private final ReadOptions options;
    private final FaultPolicy policy;
    private final Map<Role, Span> valueOptions = new EnumMap<>(Role.class);
    private @Nullable CachedPuzzle cache;

    public DeclaredMovesReader(ReadOptions options, FaultPolicy policy) {
        this.policy = policy;
        this.options = options;
        options.values()
                .forEach((role, text) -> valueOptions.put(role, Span.of(text).strip()));
    }

    /**
     * Returns the puzzle with the moves that the record defines. For example, in the {@code switches} puzzle, each
     * record lists the lamps that each switch changes. A puzzle with fixed moves, such as Lights Out, is returned
     * unchanged.
     *
     * @param size the size that the record or {@code --size} gives, or null if neither gives a size
     * @throws java.io.UncheckedIOException if a file refers to lamps by number, and no {@code --origin} says whether
     *     the numbers start at 0 or 1
     */
    Puzzle withDeclaredMoves(Puzzle puzzle, Fields fields, @Nullable Size size) throws BadRecord {
        List<Role> roles = puzzle.declaredMoveRoles();
        if (fields.columns().hasSwitchLists() && !roles.contains(Role.WIRING)) {
            rejectSwitchLists(puzzle, fields);
        }
        if (roles.isEmpty()) {
            return puzzle;
        }
        Role role = roleThatDeclaresMoves(roles, fields);
        Span start = fields.value(Role.START);
        boolean needsLamps = (role == Role.EDGES || role == Role.MATRIX) && !start.isEmpty();
        BoardEncoding encoding = options.boardEncoding();
        int lamps = needsLamps
                ? encoding.board(puzzle, Role.START, start, size).size().cells()
                : 1;
        Span text = fields.value(role);
        CachedPuzzle cached = cache;
        if (cached != null
                && cached.role == role
                && cached.lamps == lamps
                && cached.text.equals(text)
                && cached.withoutMoves.equals(puzzle)) {
            return cached.withMoves;
        }
        Puzzle withMoves = puzzle.withDeclaredMoves(read(role, text, lamps));
        if (cached == null || ThreadLocalRandom.current().nextInt(CACHE_UPDATE_INTERVAL) == 0) {
            cache = new CachedPuzzle(puzzle, role, text.copy(), lamps, withMoves);
        }
        return withMoves;
    }

    /**
     * Throws if a record lists its own switches for a puzzle with fixed moves, such as Lights Out. If flipbatch ignored
     * the list, it would solve the wrong puzzle.
     */
    private void rejectSwitchLists(Puzzle puzzle, Fields fields) throws BadRecord {
        for (Role role : SWITCH_LIST_ROLES) {
            if (isFilledByRecord(role, fields)) {
                String reason = SafeText.quote(fields.columns().name(role)) + " is filled, but " + puzzle
                        + " has moves of its own; if it lists the moves,"
                        + " use --puzzle switches, and if not, --column " + role + "=";
                throw new BadRecord(FaultCode.EXTRA_CELL, role, reason);
            }
        }
    }

    /**
     * Returns whether this field has a value other than its default from {@code --value}. For example, with {@code
     * --value window=3}, a window of 4 gives true. A window of 3 gives false, because it may just be the default.
     */
    private boolean isFilledByRecord(Role role, Fields fields) {
        Span text = fields.value(role);
        return !text.isEmpty() && !text.equals(valueOptions.get(role));
    }

    /**
     * Returns the field that defines the record's moves, such as its list of switches or its matrix. A field in the
     * record wins over a default that the user gave with {@code --value}.
     *
     * @param roles the fields in which this puzzle's moves may be given
     * @throws BadRecord if the record has two of these fields, or if it has none and there is no default
     */
    private Role roleThatDeclaresMoves(List<Role> roles, Fields fields) throws BadRecord {
        Role filled = null;
        for (Role role : roles) {
            if (isFilledByRecord(role, fields)) {
                if (filled != null) {
                    String reason = "both " + filled + " and " + role + " are filled; turn one off, as with --column "
                            + role + "=";
                    throw new BadRecord(FaultCode.EXTRA_CELL, role, reason);
                }
                filled = role;
            }
        }
        if (filled != null) {
            return filled;
        }
        for (Role role : roles) {
            if (valueOptions.containsKey(role)) {
                return role;
            }
        }
        String reason = "the record has no "
                + Phrases.either(roles.stream().map(Role::toString).toList())
                + "; name its column with --column, or give one for all with --value " + roles.get(0) + "=...";
        throw new BadRecord(FaultCode.MISSING_CELL, roles.get(0), reason);
    }

    /**
     * Parses the text that defines a puzzle's moves. {@code role} says whether the text is a window length, a list of
     * switches, a list of edges or a matrix.
     *
     * @param lamps the number of lamps on the board, which only edges and matrices need
     */
    public DeclaredMoves read(Role role, Span text, int lamps) throws BadRecord {
        Integer origin = options.moves().origin();
        if (role == Role.WINDOW) {
            int width = FieldValues.positiveInt(text);
            if (width == 0) {
                String reason = "window is " + SafeText.quote(text) + "; it should be a whole number from 1";
                throw new BadRecord(FaultCode.BAD_NUMBER, role, reason);
            }
            return new DeclaredMoves.Width(width);
        } else if (role == Role.MATRIX) {
            return SwitchListParser.matrix(options.boardEncoding(), text, requireNonNullElse(origin, 1), lamps);
        } else if (origin == null) {
            String reason = "its switches name lamps by number; say whether those start at 0 or 1 with --origin";
            throw policy.apply(new BadRecord(FaultCode.OUT_OF_RANGE, role, reason));
        }
        return role == Role.WIRING
                ? SwitchListParser.wiring(text, origin)
                : SwitchListParser.edges(text, origin, lamps);
    }
}
