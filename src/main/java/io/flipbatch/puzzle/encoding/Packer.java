package io.flipbatch.puzzle.encoding;

import static java.util.stream.Collectors.joining;

import io.flipbatch.puzzle.Size;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.stream.IntStream;

/**
 * Writes a board of two colours as numbers. For example, the row {@code 1001} becomes the bit mask 9. This is used to
 * print the pressed cells of a solution in the same format as the input boards ({@code --cells}). {@link Unpacker} does
 * the reverse.
 */
public final class Packer {
    private Packer() {}

    /**
     * Writes a board as numbers, in the format that {@code packing} selects, such as one bit mask. The text never has a
     * comma, so it needs no quotes in a CSV file.
     *
     * @param lit the cells that are on, numbered row by row from 0
     */
    public static String pack(Packing packing, BitSet lit, Size size) {
        return switch (packing.cells()) {
            case MASK -> mask(lit, size.cells(), packing.order());
            case ROW_MASKS ->
                IntStream.range(0, size.rows())
                        .mapToObj(row -> lit.get(row * size.columns(), (row + 1) * size.columns()))
                        .map(row -> mask(row, size.columns(), packing.order()))
                        .collect(joining(" "));
            case HEX -> {
                byte[] bytes = new byte[(size.cells() + 7) / 8];
                lit.stream().forEach(cell -> bytes[cell / 8] |= (byte) (0x80 >> (cell % 8)));
                yield HexFormat.of().formatHex(bytes).substring(0, (size.cells() + 3) / 4);
            }
            case LIT ->
                lit.stream()
                        .mapToObj(cell -> Integer.toString(cell + packing.origin()))
                        .collect(joining(" ", "[", "]"));
            case SYMBOLS -> throw new IllegalArgumentException("symbols are not packed");
        };
    }

    private static String mask(BitSet lit, int cells, Packing.BitOrder order) {
        byte[] bigEndian = new byte[cells / 8 + 1];
        lit.stream()
                .map(cell -> order == Packing.BitOrder.LOW ? cell : cells - 1 - cell)
                .forEach(bit -> bigEndian[bigEndian.length - 1 - bit / 8] |= (byte) (1 << (bit % 8)));
        return new BigInteger(bigEndian).toString();
    }
}
