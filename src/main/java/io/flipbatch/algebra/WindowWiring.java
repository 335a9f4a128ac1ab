package io.flipbatch.algebra;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The wiring of the window puzzle: a row of lamps in which each switch advances {@code width} neighbouring lamps. A
 * switch has the same number as its leftmost lamp, so the last {@code width - 1} switch numbers are unused.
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
