package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Wrong programs for POJ 2965, in which a press turns a whole row and column of 4x4 handles. The correct method uses
 * the fact that pressing every handle in one handle's row and column turns only that handle.
 */
final class WrongHandles {
    private static final int SIDE = 4;
    private static final int ALL = 0xFFFF;

    private WrongHandles() {}

    static WrongProgram right() {
        return printing("is right", WrongHandles::presses);
    }

    static List<WrongProgram> all() {
        return List.of(
                printing("counts a closed handle for both its row and its column", closed -> presses(closed) ^ closed),
                printing(
                        "marks presses, where it should count them modulo 2",
                        closed -> combined(closed, (a, b) -> a | b)),
                printing("presses just the closed handles", closed -> closed),
                printing("closes every handle", closed -> presses(~closed & ALL)),
                printing("prints the column before the row", closed -> transposed(presses(closed))),
                printing(
                        "numbers the cells from the highest bit",
                        closed -> Integer.reverse(presses(closed)) >>> Short.SIZE),
                printing(
                        "stops before the mask of all sixteen", closed -> presses(closed) == ALL ? 0 : presses(closed)),
                printing("tries masks of fifteen bits", closed -> presses(closed) & (ALL >> 1)),
                printing("never presses the first handle", closed -> presses(closed) & ~1),
                printing("does not read the last handle", closed -> presses(closed & (ALL >> 1))),
                WrongProgram.of("starts its search at two presses", given -> Math.max(2, given.answer())),
                WrongProgram.of(
                        "prints the count as one character",
                        given -> given.answer() > 9 ? WrongProgram.NO_ANSWER : given.answer()),
                WrongAnywhere.smallInfinity(16));
    }

    /** Returns a program whose {@code method} maps a bit mask of the closed handles to a bit mask of the presses. */
    private static WrongProgram printing(String description, IntUnaryOperator method) {
        return WrongProgram.printing(description, given -> {
            int[] closed = given.litRows();
            int presses = method.applyAsInt(IntStream.range(0, SIDE)
                    .map(row -> closed[row] << (SIDE * row))
                    .sum());
            return given.digits(
                    IntStream.range(0, SIDE).map(row -> presses >> (SIDE * row)).toArray());
        });
    }

    private static int presses(int closed) {
        return combined(closed, (a, b) -> a ^ b);
    }

    private static int combined(int closed, IntBinaryOperator join) {
        return cells(closed)
                .map(cell -> (0xF << (cell / SIDE * SIDE)) | (0x1111 << (cell % SIDE)))
                .reduce(0, join);
    }

    private static int transposed(int mask) {
        return cells(mask).map(cell -> 1 << (cell % SIDE * SIDE + cell / SIDE)).sum();
    }

    private static IntStream cells(int mask) {
        return IntStream.range(0, SIDE * SIDE).filter(cell -> ((mask >> cell) & 1) == 1);
    }
}
