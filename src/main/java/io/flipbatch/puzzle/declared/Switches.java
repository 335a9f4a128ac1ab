package io.flipbatch.puzzle.declared;

import static java.util.stream.Collectors.joining;

import io.flipbatch.algebra.Wiring;
import io.flipbatch.bits.Bits;
import io.flipbatch.fault.FaultCode;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.DeclaredMoves;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Move;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Phrases;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move advances the lamps of one switch, from a list. The lamps have no geometry. */
public final class Switches extends DeclaredMovesPuzzle {
    public static final Switches PUZZLE = new Switches(2, Ending.DARK);

    private static final List<Role> ROLES = List.of(Role.WIRING, Role.EDGES, Role.MATRIX);
    private static final int MOST_DRAWN_LAMPS = 5;

    private final DeclaredMoves.@Nullable Listed list;

    /** The wiring that was last asked for, which may hold its equations. Threads may race to make it. */
    private @Nullable ListedWiring last;

    public Switches(int colours, Ending ending) {
        super("switches", colours, ending);
        list = null;
    }

    private Switches(Switches unwired, DeclaredMoves.Listed list) {
        super(unwired);
        this.list = list;
    }

    @Override
    public Puzzle withColours(int colours) {
        return new Switches(colours, ending());
    }

    @Override
    public int mostCells() {
        return Wiring.MOST_FACTORED;
    }

    @Override
    public List<Role> wireRoles() {
        return ROLES;
    }

    @Override
    public @Nullable DeclaredMoves wires() {
        return list;
    }

    @Override
    public Puzzle wiredBy(DeclaredMoves wires) throws BadRecord {
        return wires instanceof DeclaredMoves.Listed given ? new Switches(this, given) : super.wiredBy(wires);
    }

    /** As many switches as lamps, with a few lamps each. */
    @Override
    protected Puzzle wiredAtRandom(Size size, Random random) {
        List<BitSet> switches = Stream.generate(BitSet::new).limit(size.cells()).toList();
        for (BitSet reach : switches) {
            for (int left = 1 + random.nextInt(MOST_DRAWN_LAMPS); left > 0; left--) {
                reach.set(random.nextInt(size.cells()));
            }
        }
        return new Switches(this, DeclaredMoves.Listed.of(switches, 1));
    }

    /** The set of switches counts, and not their order. */
    @Override
    public String identity() {
        return list == null
                ? name()
                : list.countedFrom(0)
                        .spelt(",")
                        .sorted()
                        .distinct()
                        .map(reach -> reach + ";")
                        .collect(joining("", name() + " ", ""));
    }

    @Override
    @Nullable
    BadRecord misfit(int cells) {
        if (list == null) {
            return new BadRecord(FaultCode.MISSING_CELL, Role.WIRING, "the switches are not given");
        } else if (cells > mostCells()) {
            return new BadRecord(
                    FaultCode.OUT_OF_RANGE,
                    Role.START,
                    "start has more than the limit of " + Phrases.count(mostCells(), "lamp"));
        }
        return list.lastLamp() < cells
                ? null
                : new BadRecord(
                        FaultCode.OUT_OF_RANGE,
                        Role.WIRING,
                        "there is no lamp " + (list.lastLamp() + list.origin()) + "; they run from " + list.origin()
                                + " to " + (cells - 1 + list.origin()));
    }

    @Override
    protected Wiring wire(Size size, @Nullable Bits holes) {
        ListedWiring wiring = last;
        if (wiring == null || wiring.lamps() != size.cells()) {
            wiring = new ListedWiring(
                    symbols().length(), size.cells(), list == null ? DeclaredMoves.Listed.of(List.of(), 1) : list);
            last = wiring;
        }
        return wiring;
    }

    @Override
    public int firstNumber() {
        return list == null ? 1 : list.origin();
    }

    @Override
    public int moveCount(Size size) {
        return list == null ? size.cells() : list.switches();
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        return list == null ? null : new SwitchPress(list, number);
    }

    private record SwitchPress(DeclaredMoves.Listed list, int number) implements Move {
        @Override
        public String notation() {
            return Integer.toString(number + list.origin());
        }

        @Override
        public IntStream numbers(Size size) {
            return IntStream.of(number);
        }

        /** A switch stands on no cell. */
        @Override
        public IntStream cells(Size size) {
            return IntStream.empty();
        }

        @Override
        public void playOn(Board board) {
            for (int lamp : list.reach(number)) {
                board.advance(lamp);
            }
        }
    }
}
