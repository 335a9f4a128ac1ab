package io.flipbatch.algebra;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which lamps each switch changes in the window puzzle. The lamps form a row, and switch i moves {@code width}
 * neighbouring lamps to their next colour, beginning with lamp i. For example, with 5 lamps and a width of 3, switch 2
 * changes lamps 2, 3 and 4. There is no switch 3 or 4, because it would reach past the end of the row.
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
