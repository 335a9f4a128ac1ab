package io.flipbatch.puzzle.encoding;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the text of a wiring, edges or a matrix, in time linear in the text. */
public final class SwitchListParser {
    private static final int MOST = Wiring.MOST_FACTORED;

    private final Role role;
    private final Span text;
    private final int origin;

    private int at;

    private SwitchListParser(Role role, Span text, int origin) {
        this.role = role;
        this.text = text;
        this.origin = origin;
    }

    /** A list of lamps for each switch: {@code [[0, 1], [2], []]} or {@code (0,1) (2) ()}. */
    public static DeclaredMoves.Listed wiring(Span text, int origin) throws BadRecord {
        DeclaredMoves.Listed.Builder switches = new DeclaredMoves.Listed.Builder();
        new SwitchListParser(Role.WIRING, text, origin).read(MOST, (reach, count) -> {
            if (switches.switches() == MOST) {
                throw tooMany(Role.WIRING, "switches");
            }
            switches.add(reach);
        });
        return switches.build(origin);
    }

    /** Pairs of lamps, spelt as a wiring's lists are. Each lamp is a switch that advances itself and its neighbours. */
    public static DeclaredMoves.Listed edges(Span text, int origin, int lamps) throws BadRecord {
        if (lamps > MOST) {
            throw tooMany(Role.START, "lamps");
        }
        List<BitSet> switches = Stream.generate(BitSet::new).limit(lamps).toList();
        IntStream.range(0, lamps).forEach(lamp -> switches.get(lamp).set(lamp));
        new SwitchListParser(Role.EDGES, text, origin).read(lamps, (pair, count) -> {
            if (count != 2) {
                throw new BadRecord(
                        FaultCode.WRONG_LENGTH,
                        Role.EDGES,
                        "an edge has " + Phrases.count(count, "lamp") + "; each is a pair");
            }
            pair.stream().forEach(lamp -> switches.get(lamp).or(pair));
        });
        return DeclaredMoves.Listed.of(switches, origin);
    }

    /** A row of 0s and 1s for each switch, spelt as a board is. Flat, it has a column for each lamp. */
    public static DeclaredMoves.Listed matrix(BoardEncoding spelling, Span text, int origin, int lamps)
            throws BadRecord {
        Board cells = spelling.matrix(text, lamps);
        int switches = cells.size().cells() / lamps;
        if (Math.max(switches, lamps) > MOST) {
            throw lamps > MOST ? tooMany(Role.START, "lamps") : tooMany(Role.MATRIX, "switches");
        }
        List<BitSet> rows = new ArrayList<>();
        BitSet all = BitSet.valueOf(cells.plane(1).toWords());
        for (int number = 0; number < switches; number++) {
            rows.add(all.get(number * lamps, (number + 1) * lamps));
        }
        return DeclaredMoves.Listed.of(rows, origin);
    }

    static BadRecord tooMany(Role role, String things) {
        return new BadRecord(
                FaultCode.OUT_OF_RANGE,
                role,
                role + " has more than the limit of " + Phrases.number(MOST) + " " + things);
    }

    /** Takes the lamps of one list, which last only for the call, and how many numbers it had. */
    private interface ListSink {
        void accept(BitSet lamps, int count) throws BadRecord;
    }

    /** Reads lists of lamps below a limit. Brackets may enclose them all; so {@code []} alone holds no list. */
    private void read(int lamps, ListSink sink) throws BadRecord {
        int first = next();
        at++;
        int second = next();
        boolean isEnclosed =
                isOpening(first) && (isOpening(second) || (first == '[' && second == ']' && at == text.length() - 1));
        if (first == '[' && !isEnclosed && text.indexOf(']') == text.length() - 1) {
            // One flat list may as well be a switch for each number.
            throw unexpected();
        }
        at = isEnclosed ? at : 0;
        BitSet list = new BitSet();
        while (isOpening(next())) {
            int closing = closing(text.at(at++));
            list.clear();
            int count = 0;
            for (; next() != closing; count++) {
                list.set(lamp(lamps));
            }
            at++;
            sink.accept(list, count);
        }
        if (isEnclosed && next() != closing(first)) {
            throw unexpected();
        }
        at += isEnclosed ? 1 : 0;
        if (next() >= 0) {
            throw unexpected();
        }
    }

    private int lamp(int lamps) throws BadRecord {
        int from = at;
        int number = 0;
        for (; at < text.length() && text.at(at) >= '0' && text.at(at) <= '9'; at++) {
            number = Math.min(2 * MOST, 10 * number + text.at(at) - '0');
        }
        if (at == from) {
            throw unexpected();
        }
        at = text.afterPointZero(at);
        int lamp = number - origin;
        if (lamp < 0 || lamp >= lamps) {
            String range = lamp < 0 || lamps == MOST
                    ? "they count from " + origin + ", and there are at most " + Phrases.number(MOST)
                    : "they run from " + origin + " to " + (lamps - 1 + origin);
            throw new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    role,
                    "there is no lamp " + SafeText.quote(text.slice(from, at)) + "; " + range);
        }
        return lamp;
    }

    /** Passes spaces and commas, and gives the byte after them; -1 at the end. */
    private int next() {
        for (int next = at; next < text.length(); next++) {
            int found = text.at(next) & 0xFF;
            if (found != ',' && !Span.isSpace(found)) {
                at = next;
                return found;
            }
        }
        at = text.length();
        return -1;
    }

    private static boolean isOpening(int b) {
        return b == '(' || b == '[';
    }

    private static int closing(int opening) {
        return opening == '(' ? ')' : ']';
    }

    private BadRecord unexpected() {
        String found = at >= text.length()
                ? "ends too early"
                : "has " + SafeText.name(text.codePointAt(at)) + " at position " + Phrases.number(at + 1L);
        return new BadRecord(
                FaultCode.BAD_SYMBOL,
                role,
                role + " " + found + "; expected lists of lamps, such as [[0, 1], [1, 2]] or (0,1) (1,2)");
    }
}
