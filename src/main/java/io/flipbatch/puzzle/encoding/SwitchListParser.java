package io.flipbatch.puzzle.encoding;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.declared.DeclaredMovesPuzzle;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the switches that a record of the {@code switches} puzzle declares. They can be given as a list of lamps for
 * each switch, as the edges of a graph, or as a matrix. Reading takes time linear in the length of the text. In each
 * method, {@code origin} is the number, 0 or 1, that the text gives to the first lamp.
 */
public final class SwitchListParser {
    /** The most lamps, and the most switches, that a record may have. The solver cannot handle more. */
    private static final int LIMIT = Wiring.MAX_FACTORED_SIZE;

    private final Role role;
    private final Span text;
    private final int origin;

    private int position;

    private SwitchListParser(Role role, Span text, int origin) {
        this.role = role;
        this.text = text;
        this.origin = origin;
    }

    /** Reads one list of lamps for each switch, such as {@code [[0, 1], [2], []]} or {@code (0,1) (2) ()}. */
    public static DeclaredMoves.Listed wiring(Span text, int origin) throws BadRecord {
        DeclaredMoves.Listed.Builder switches = new DeclaredMoves.Listed.Builder();
        new SwitchListParser(Role.WIRING, text, origin).read(LIMIT, (lampsOfSwitch, count) -> {
            if (switches.switches() == LIMIT) {
                throw tooMany(Role.WIRING, "switches");
            }
            switches.add(lampsOfSwitch);
        });
        return switches.build(origin);
    }

    /**
     * Reads the edges of a graph, such as {@code (0,1) (1,2)}. Each lamp gets a switch, which changes that lamp and the
     * lamps that share an edge with it.
     */
    public static DeclaredMoves.Listed edges(Span text, int origin, int lamps) throws BadRecord {
        if (lamps > LIMIT) {
            throw tooMany(Role.START, "lamps");
        }
        List<BitSet> switches = Stream.generate(BitSet::new).limit(lamps).toList();
        IntStream.range(0, lamps).forEach(lamp -> switches.get(lamp).set(lamp));
        new SwitchListParser(Role.EDGES, text, origin).read(lamps, (pair, count) -> {
            if (count != 2) {
                String reason = "an edge has " + Phrases.count(count, "lamp") + "; each is a pair";
                throw new BadRecord(FaultCode.WRONG_LENGTH, Role.EDGES, reason);
            }
            pair.stream().forEach(lamp -> switches.get(lamp).or(pair));
        });
        return DeclaredMoves.Listed.of(switches, origin);
    }

    /**
     * Reads a matrix of 0s and 1s, with one row for each switch and one column for each lamp. The matrix is written
     * like a board, such as {@code 110/011}. Without row separators, it is cut into rows of {@code lamps} cells.
     */
    public static DeclaredMoves.Listed matrix(BoardEncoding encoding, Span text, int origin, int lamps)
            throws BadRecord {
        Packing packing = encoding.packing();
        Board cells = packing.isNone() ? matrixOfDigits(text, lamps) : packedMatrix(packing, text, lamps);
        int switches = cells.size().cells() / lamps;
        if (Math.max(switches, lamps) > LIMIT) {
            throw lamps > LIMIT ? tooMany(Role.START, "lamps") : tooMany(Role.MATRIX, "switches");
        }
        DeclaredMoves.Listed.Builder rows = new DeclaredMoves.Listed.Builder();
        BitSet all = BitSet.valueOf(cells.cellsInState(1).toWords());
        for (int number = 0; number < switches; number++) {
            rows.add(all.get(number * lamps, (number + 1) * lamps));
        }
        return rows.build(origin);
    }

    private static Board matrixOfDigits(Span text, int lamps) throws BadRecord {
        Puzzle puzzle = DeclaredMovesPuzzle.SWITCHES;
        BoardBuilder parsed = BoardParser.parse(puzzle, Alphabet.of(puzzle, BoardEncoding.USUAL), Role.MATRIX, text);
        Board cells = parsed.build(null);
        boolean hasRightWidth = parsed.columns() == 0 ? cells.size().cells() % lamps == 0 : parsed.columns() == lamps;
        if (!hasRightWidth) {
            String reason = "matrix needs a column for each of the " + Phrases.count(lamps, "lamp");
            throw new BadRecord(FaultCode.WRONG_LENGTH, Role.MATRIX, reason);
        }
        return cells;
    }

    private static Board packedMatrix(Packing packing, Span text, int lamps) throws BadRecord {
        Size.Grid shape = new Size.Grid(Unpacker.matrixRows(packing, text, lamps), lamps);
        if (Math.max(shape.rows(), lamps) > LIMIT) {
            throw tooMany(Role.MATRIX, "lamps or switches");
        }
        return Board.wrap(shape, "01", Unpacker.states(packing, Role.MATRIX, text, shape));
    }

    private static BadRecord tooMany(Role role, String things) {
        String reason = role + " has more than the limit of " + Phrases.number(LIMIT) + " " + things;
        return new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
    }

    /**
     * Receives each list of lamp numbers as it is parsed. {@code lamps} is the set of numbers in the list, and {@code
     * count} is the length of the list, including repeats. The {@code BitSet} is reused for the next list, so the
     * receiver must not keep it.
     */
    private interface ListSink {
        void accept(BitSet lamps, int count) throws BadRecord;
    }

    /**
     * Reads lists of lamp numbers, checks that each lamp exists, and passes each list to {@code sink}. Outer brackets
     * are optional: {@code (0,1) (2)} and {@code [[0, 1], [2]]} both give two lists. The text {@code []} gives no lists
     * at all.
     */
    private void read(int lamps, ListSink sink) throws BadRecord {
        int first = peekAfterSeparators();
        position++;
        int second = peekAfterSeparators();
        boolean isEmptySequence = first == '[' && second == ']' && position == text.length() - 1;
        boolean isEnclosed = isEmptySequence || (isOpening(first) && isOpening(second));
        if (first == '[' && !isEnclosed && text.indexOf(']') == text.length() - 1) {
            // Reject a flat list such as [0, 1]. It could mean one switch that changes lamps 0 and 1, or two switches
            // that change one lamp each.
            throw unexpected();
        }
        position = isEnclosed ? position : 0;
        BitSet list = new BitSet();
        while (isOpening(peekAfterSeparators())) {
            int closing = closing(text.at(position++));
            list.clear();
            int count = 0;
            for (; peekAfterSeparators() != closing; count++) {
                list.set(lamp(lamps));
            }
            position++;
            sink.accept(list, count);
        }
        if (isEnclosed && peekAfterSeparators() != closing(first)) {
            throw unexpected();
        }
        position += isEnclosed ? 1 : 0;
        if (peekAfterSeparators() >= 0) {
            throw unexpected();
        }
    }

    private int lamp(int lamps) throws BadRecord {
        int from = position;
        int number = 0;
        for (; position < text.length() && text.at(position) >= '0' && text.at(position) <= '9'; position++) {
            // Stop the number from growing, so that many digits cannot overflow an int. A number that reaches this cap
            // is still too large for a lamp, so it is rejected below.
            number = Math.min(2 * LIMIT, 10 * number + text.at(position) - '0');
        }
        if (position == from) {
            throw unexpected();
        }
        position = text.afterPointZero(position);
        int lamp = number - origin;
        if (lamp < 0 || lamp >= lamps) {
            String range = lamp < 0 || lamps == LIMIT
                    ? "they count from " + origin + ", and there are at most " + Phrases.number(LIMIT)
                    : "they run from " + origin + " to " + (lamps - 1 + origin);
            String reason = "there is no lamp " + SafeText.quote(text.slice(from, position)) + "; " + range;
            throw new BadRecord(FaultCode.OUT_OF_RANGE, role, reason);
        }
        return lamp;
    }

    /** Skips white space and commas, and returns the next byte without consuming it. Returns -1 at the end. */
    private int peekAfterSeparators() {
        for (int index = position; index < text.length(); index++) {
            int found = text.at(index) & 0xFF;
            if (found != ',' && !Span.isSpace(found)) {
                position = index;
                return found;
            }
        }
        position = text.length();
        return -1;
    }

    private static boolean isOpening(int b) {
        return b == '(' || b == '[';
    }

    private static int closing(int opening) {
        return opening == '(' ? ')' : ']';
    }

    private BadRecord unexpected() {
        String found = position >= text.length()
                ? "ends too early"
                : "has " + SafeText.name(text.codePointAt(position)) + " at position " + Phrases.number(position + 1L);
        String reason = role + " " + found + "; expected lists of lamps, such as [[0, 1], [1, 2]] or (0,1) (1,2)";
        return new BadRecord(FaultCode.BAD_SYMBOL, role, reason);
    }
}
