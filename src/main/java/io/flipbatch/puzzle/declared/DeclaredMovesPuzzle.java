package io.flipbatch.puzzle.declared;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.BitPacker;
import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Ending;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.SwitchPuzzle;
import io.flipbatch.puzzle.lightsout.Rules;
import io.flipbatch.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A row of digits whose moves each record declares. The puzzle that a name stands for has no wires, and so no
 * instances. For planning, it acts as the wires do that leave the fewest starts solvable.
 */
abstract class DeclaredMovesPuzzle extends SwitchPuzzle {
    private static final BitPacker ONES = new BitPacker("01", '0', '1');

    DeclaredMovesPuzzle(String word, int colours, Ending ending) {
        super(
                word + Rules.CLASSIC.withColours(colours).withGoal(ending).suffix(),
                "012345678".substring(0, colours),
                Target.OPTIONAL,
                new Size.Row(1),
                ending);
    }

    DeclaredMovesPuzzle(DeclaredMovesPuzzle unwired) {
        super(unwired);
    }

    /** What is wrong with these wires on a row of so many cells, or null if they fit. */
    abstract @Nullable BadRecord misfit(int cells);

    @Override
    public final boolean takesOtherSymbols() {
        return true;
    }

    @Override
    public final Instance of(Board start, @Nullable Board target) throws BadRecord {
        BadRecord misfit = misfit(start.size().cells());
        if (misfit != null) {
            throw misfit;
        }
        return super.of(start, target);
    }

    @Override
    public final @Nullable Instance packUsual(Span start, Span target) {
        long[] from = pack(start);
        long[] to = target.length() == start.length() ? pack(target) : null;
        return from == null || (to == null && !target.isEmpty()) || misfit(start.length()) != null
                ? null
                : packed(Size.Row.of(start.length()), from, to);
    }

    private long @Nullable [] pack(Span digits) {
        if (symbols().length() == 2) {
            Bits bits = digits.pack(ONES);
            return bits == null ? null : bits.toWords();
        }
        Modulus modulus = Modulus.of(symbols().length());
        BitsBuilder vector = new BitsBuilder(modulus.wordsFor(digits.length()) * Long.SIZE);
        return modulus.appendDigits(digits.bytes(), digits.from(), digits.length(), vector) ? vector.words() : null;
    }
}
