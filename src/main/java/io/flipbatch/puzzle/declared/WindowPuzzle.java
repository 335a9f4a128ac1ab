package io.flipbatch.puzzle.declared;

import io.flipbatch.algebra.WindowWiring;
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
import io.flipbatch.puzzle.Symmetry;
import io.flipbatch.puzzle.row.WindowPress;
import io.flipbatch.text.Phrases;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A move advances k neighbouring cells, all on the row. */
public final class WindowPuzzle extends DeclaredMovesPuzzle {
    public static final WindowPuzzle PUZZLE = new WindowPuzzle(2, Ending.DARK);

    private final DeclaredMoves.@Nullable Width width;

    public WindowPuzzle(int colours, Ending ending) {
        super("window", colours, ending);
        width = null;
    }

    private WindowPuzzle(WindowPuzzle unwired, DeclaredMoves.Width width) {
        super(unwired);
        this.width = width;
    }

    @Override
    public Puzzle withColours(int colours) {
        return new WindowPuzzle(colours, ending());
    }

    @Override
    public List<Role> wireRoles() {
        return List.of(Role.WINDOW);
    }

    @Override
    public @Nullable DeclaredMoves wires() {
        return width;
    }

    @Override
    public Puzzle wiredBy(DeclaredMoves wires) throws BadRecord {
        return wires instanceof DeclaredMoves.Width given ? new WindowPuzzle(this, given) : super.wiredBy(wires);
    }

    /** Short windows leave more moves, and so are drawn more often. */
    @Override
    protected Puzzle wiredAtRandom(Size size, Random random) {
        int k = size.cells() == 1 ? 1 : 2 + random.nextInt(1 + random.nextInt(size.cells() - 1));
        return new WindowPuzzle(this, new DeclaredMoves.Width(k));
    }

    @Override
    public String identity() {
        return width == null ? name() : name() + " " + width;
    }

    @Override
    @Nullable
    BadRecord misfit(int cells) {
        if (width == null) {
            return new BadRecord(FaultCode.MISSING_CELL, Role.WINDOW, "the window's length is not given");
        }
        return width.k() >= 1 && width.k() <= cells
                ? null
                : new BadRecord(
                        FaultCode.OUT_OF_RANGE,
                        Role.WINDOW,
                        "window is " + width + "; it should be from 1 to the row's " + Phrases.count(cells, "cell"));
    }

    private int k(Size size) {
        return width == null ? size.cells() : width.k();
    }

    @Override
    protected Wiring wire(Size size, @Nullable Bits holes) {
        return new WindowWiring(symbols().length(), size.cells(), k(size));
    }

    @Override
    public @Nullable Move moveAt(Size size, int number) {
        return number + k(size) <= size.cells() ? new WindowPress(number, k(size)) : null;
    }

    @Override
    public List<Symmetry> symmetries() {
        return List.of(Symmetry.IDENTITY, Symmetry.LEFT_RIGHT);
    }

    /**
     * Changing one cell changes the sum of its residue alone. That leaves no solution unless it could be made good by
     * another goal colour, which moves the sums of the longer residues together. So a cell of the larger group will do.
     */
    @Override
    protected void spoil(Board start, Random random) {
        int cells = start.size().cells();
        int k = k(start.size());
        int longer = cells % k;
        int residue = 2 * longer > k ? random.nextInt(longer) : longer + random.nextInt(k - longer);
        start.advance(residue + k * random.nextInt((cells - 1 - residue) / k + 1));
    }
}
