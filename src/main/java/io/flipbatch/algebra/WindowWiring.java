package io.flipbatch.algebra;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which lamps each switch changes in the window puzzle, where a switch changes the colour of {@code width}
 * neighbouring lamps in a row. For example, with 5 lamps and a width of 3, switch 0 changes lamps 0-2, switch 1 changes
 * lamps 1-3, and switch 2 changes lamps 2-4. The switch numbers 3 and 4 are unused.
 */
public record WindowWiring(int colours, int lamps, int width) implements Wiring {
    @Override
    public int switches() {
        return lamps;
    }

    @Override
    public int @Nullable [] lampsOf(int number) {
        return number + width <= lamps ? IntStream.range(number, number + width).toArray() : null;
    }

    @Override
    public <T> T withEquations(Function<Equations, T> use) {
        return use.apply(new Sweep(modulus(), 1, lamps, List.of(new Sweep.Run(0, 0, width))));
    }
}
