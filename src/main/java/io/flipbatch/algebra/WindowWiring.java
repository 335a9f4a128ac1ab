package io.flipbatch.algebra;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row in which a switch advances {@code width} neighbouring lamps. It has the number of the first, so the last few
 * numbers are not in use.
 */
public record WindowWiring(int colours, int lamps, int width) implements Wiring {
    @Override
    public int switches() {
        return lamps;
    }

    @Override
    public int @Nullable [] reach(int number) {
        return number + width <= lamps ? IntStream.range(number, number + width).toArray() : null;
    }

    @Override
    public <T> T withEquations(Function<Equations, T> use) {
        return use.apply(new WindowSweep(this));
    }
}
