package io.flipbatch.algebra;

import static java.util.Objects.requireNonNullElse;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Says which lamps each switch of a puzzle changes. Every switch puzzle describes its boards to the solvers through
 * this interface.
 *
 * <p>A press advances each of the switch's lamps to the next colour, and the last colour wraps round to the first.
 * Lamps and switches are numbered from 0, and have no geometry: a grid and a row look the same here.
 *
 * <p>Implementations must define {@code equals}, because equal wirings share their cached {@link Equations}.
 */
public interface Wiring {
    /**
     * The most lamps or switches that a wiring may have if it is solved by general Gaussian elimination. The limit
     * exists because elimination takes cubic time. It allows a grid of 50×50.
     */
    int MAX_FACTORED_SIZE = 2500;

    int colours();

    int lamps();

    int switches();

    /**
     * Returns the lamps that the switch with this number changes, or null if no switch has this number. A lamp that is
     * listed twice still changes only once.
     */
    int @Nullable [] lampsOf(int number);

    /**
     * Returns the effect of pressing this switch once, as a packed vector with a 1 for each lamp that changes. If no
     * switch has this number, the vector is all zeros.
     */
    default long[] effectOf(int number) {
        return modulus().onesAt(lamps(), requireNonNullElse(lampsOf(number), new int[0]));
    }

    /**
     * Returns one bit for each lamp number, which is set if the board has a hole there instead of a lamp. Returns null
     * if the board has no holes.
     */
    default @Nullable Bits holes() {
        return null;
    }

    default boolean isHole(int lamp) {
        Bits holes = holes();
        return holes != null && holes.bit(lamp) == 1;
    }

    default Modulus modulus() {
        return Modulus.of(colours());
    }

    /** Returns the packed vector of a board on which every lamp has this colour. Holes get the digit 0. */
    default long[] uniformVector(int colour) {
        if (holes() == null) {
            return modulus().repeated(lamps(), colour);
        }
        return modulus().vector(lamps(), lamp -> isHole(lamp) ? 0 : colour);
    }

    /**
     * Calls {@code use} with the equations of this wiring, and returns its result. By default, the equations are
     * factored by Gaussian elimination and cached, and the call may wait until enough memory is free. A wiring that has
     * a faster method overrides this.
     */
    default <T> T withEquations(Function<Equations, T> use) {
        return FactoredEquations.withCached(this, use);
    }
}
