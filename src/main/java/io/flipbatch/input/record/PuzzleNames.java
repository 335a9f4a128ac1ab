package io.flipbatch.input.record;

import io.flipbatch.bits.ByteLanes;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.encoding.BoardFaults;
import io.flipbatch.puzzle.registry.Puzzles;
import io.flipbatch.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Looks up the puzzles that one input names, and remembers them by their bytes. Thread-safe. */
public final class PuzzleNames {
    /** Each puzzle has counts and a row in the summaries, which must stay small. */
    static final int MOST_PUZZLES = 256;

    private static final int LONGEST_NAME = 200;
    private static final int SLOT_BITS = 10;
    private static final long MIX = 0x9E37_79B9_7F4A_7C15L;

    /** A name, with its first and last eight bytes, which are all of a usual one. */
    private record Known(Span name, long head, long tail, Puzzle puzzle) {}

    /** A name that finds its slot taken replaces the other. Entries are immutable, so threads may race. */
    private final @Nullable Known[] recent = new Known[1 << SLOT_BITS];

    private final Map<List<Object>, Puzzle> recoloured = new ConcurrentHashMap<>();
    private final Set<Puzzle> named = new HashSet<>();
    private final FaultPolicy policy;

    PuzzleNames(FaultPolicy policy) {
        this.policy = policy;
    }

    Puzzle find(Span name) throws BadRecord {
        int length = name.length();
        long head = name.firstWord();
        long tail = length > Long.BYTES ? ByteLanes.load(name.bytes(), name.to() - Long.BYTES) : 0;
        int slot = (int) (((head * MIX + tail + length) * MIX) >>> -SLOT_BITS);
        Known known = recent[slot];
        if (known == null
                || known.head != head
                || known.tail != tail
                || known.name.length() != length
                || (length > 2 * Long.BYTES && !known.name.equals(name))) {
            Puzzle puzzle = count(lookUp(name));
            known = new Known(name.copy(), head, tail, puzzle);
            recent[slot] = known;
        }
        return known.puzzle;
    }

    Puzzle withColours(Puzzle puzzle, int colours) throws BadRecord {
        List<Object> key = List.of(puzzle, colours);
        Puzzle known = recoloured.get(key);
        if (known == null) {
            known = count(puzzle.withColours(colours));
            recoloured.put(key, known);
        }
        return known;
    }

    /** Whether a puzzle's name says how many colours there are, even if that is the usual two. */
    public static boolean statesColours(String name) {
        return name.toLowerCase(Locale.ROOT).contains("mod");
    }

    boolean isKnown(Span name) {
        return findOr(name, null) != null;
    }

    @Nullable
    Puzzle findOr(Span name, @Nullable Puzzle otherwise) {
        try {
            return find(name);
        } catch (BadRecord unknown) {
            return otherwise;
        }
    }

    private static Puzzle lookUp(Span name) throws BadRecord {
        if (!name.isUtf8()) {
            throw BoardFaults.undecodable(Role.PUZZLE);
        }
        String text = name.length() > LONGEST_NAME ? name.head(LONGEST_NAME) + "..." : name.toString();
        // A data frame writes problem numbers as 2138.0 once their column has a gap.
        return Puzzles.named(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
    }

    /** A file fails past the limit, because the order of the threads would decide which records are past it. */
    private synchronized Puzzle count(Puzzle puzzle) throws BadRecord {
        if (named.size() == MOST_PUZZLES && !named.contains(puzzle)) {
            String reason = "the input names more than the limit of " + MOST_PUZZLES + " puzzles; split it";
            throw policy.apply(new BadRecord(FaultCode.OUT_OF_RANGE, Role.PUZZLE, reason));
        }
        named.add(puzzle);
        return puzzle;
    }
}
