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

/**
 * Looks up the puzzle names in the records of one input, and limits how many different puzzles the input may name. The
 * lookup runs for every record, so results are cached by the bytes of the name. This class is thread-safe.
 */
public final class PuzzleNames {
    /**
     * An input may name at most this many puzzles, because each puzzle adds its own counters and a row to the
     * summaries.
     */
    static final int MOST_PUZZLES = 256;

    private static final int LONGEST_NAME = 200;
    /**
     * The cache of puzzle names has 2^10 = 1,024 slots. That is four slots for each of the 256 puzzles that one input
     * may name.
     */
    private static final int SLOT_BITS = 10;

    private static final long HASH_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    /**
     * A name such as "lights-out", and its puzzle. Most names have at most 16 bytes, so they can be compared quickly as
     * two {@code long} values.
     *
     * @param head the first eight bytes of the name
     * @param tail the last eight bytes of the name, or 0 if the whole name fits in {@code head}
     */
    private record CachedName(Span name, long head, long tail, Puzzle puzzle) {}

    /**
     * This hash table holds one name in each slot, and a new name replaces the old name. It needs no lock, because its
     * entries are immutable.
     */
    private final @Nullable CachedName[] cache = new CachedName[1 << SLOT_BITS];

    private final Map<List<Object>, Puzzle> recoloured = new ConcurrentHashMap<>();
    private final Set<Puzzle> puzzlesSeen = new HashSet<>();
    private final FaultPolicy policy;

    PuzzleNames(FaultPolicy policy) {
        this.policy = policy;
    }

    /** Returns the puzzle with this name, or throws if there is no such puzzle. */
    Puzzle find(Span name) throws BadRecord {
        int length = name.length();
        long head = name.firstWord();
        long tail = length > Long.BYTES ? ByteLanes.load(name.bytes(), name.to() - Long.BYTES) : 0;
        int slot = (int) (((head * HASH_MULTIPLIER + tail + length) * HASH_MULTIPLIER) >>> -SLOT_BITS);
        CachedName cached = cache[slot];
        if (cached != null
                && cached.head == head
                && cached.tail == tail
                && cached.name.length() == length
                && (length <= 2 * Long.BYTES || cached.name.equals(name))) {
            return cached.puzzle;
        }
        Puzzle puzzle = countTowardsLimit(lookUp(name));
        cache[slot] = new CachedName(name.copy(), head, tail, puzzle);
        return puzzle;
    }

    Puzzle withColours(Puzzle puzzle, int colours) throws BadRecord {
        List<Object> key = List.of(puzzle, colours);
        Puzzle cached = recoloured.get(key);
        if (cached == null) {
            cached = countTowardsLimit(puzzle.withColours(colours));
            recoloured.put(key, cached);
        }
        return cached;
    }

    /**
     * Returns whether a puzzle's name gives its number of colours, as {@code lights-out+mod3} and {@code
     * lights-out+mod2} do.
     */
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
        // A puzzle may be named by a problem number, such as 2138. Tools such as pandas write that as "2138.0" if the
        // column has a missing value.
        return Puzzles.named(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text);
    }

    /**
     * Adds the puzzle to the set of puzzles that this input uses, and returns it. Throws if the set would exceed 256.
     *
     * <p>That error fails the whole file. Records are parsed in parallel, so if we rejected only the records over the
     * limit, different runs would reject different records.
     */
    private synchronized Puzzle countTowardsLimit(Puzzle puzzle) throws BadRecord {
        if (puzzlesSeen.size() == MOST_PUZZLES && !puzzlesSeen.contains(puzzle)) {
            String reason = "the input names more than the limit of " + MOST_PUZZLES + " puzzles; split it";
            throw policy.apply(new BadRecord(FaultCode.OUT_OF_RANGE, Role.PUZZLE, reason));
        }
        puzzlesSeen.add(puzzle);
        return puzzle;
    }
}
