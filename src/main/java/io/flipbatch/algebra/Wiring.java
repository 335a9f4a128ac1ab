package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import io.flipbatch.bits.Bits;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which lamps each switch advances by one colour, and from the last colour to the first. Both count from 0, and have
 * no places: a grid with its rules is one way to make a wiring, and a window on a row is another.
 *
 * <p>Wirings are values. Equal ones share their {@link Equations}.
 */
public interface Wiring {
    /** The most lamps or switches of a wiring that has no quick way of its own. Factoring takes the cube of this. */
    int MOST_FACTORED = 2500;

    int colours();

    int lamps();

    int switches();

    /** The lamps that a switch advances, once each however often they are listed. Null if its number is not in use. */
    int @Nullable [] reach(int number);

    /** A bit for each lamp, set where its number is not in use; or null if all are. */
    default @Nullable Bits holes() {
        return null;
    }

    default Modulus modulus() {
        return Modulus.of(colours());
    }

    /** The vector that has this colour for each lamp. */
    default long[] allIn(int colour) {
        Bits holes = holes();
        return holes == null
                ? modulus().repeated(lamps(), colour)
                : modulus().vector(lamps(), lamp -> holes.bit(lamp) == 0 ? colour : 0);
    }

    /** Lends out the wiring's equations, within the memory budget. A wiring that has a quick way overrides this. */
    default <T> T withEquations(Function<Equations, T> use) {
        return FactoredEquations.lend(this, use);
    }
}
