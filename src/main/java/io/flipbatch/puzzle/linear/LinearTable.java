package io.flipbatch.puzzle.linear;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * A linear map modulo K between short vectors, tabulated for each group of a few digits (the "Four Russians"). Its
 * look-ups do not wait for each other, as the steps of an elimination do, which makes it several times as quick.
 */
final class LinearTable {
    private final Modulus modulus;
    private final int words;
    private final int groupBits;
    /** For each group, the image of each pattern of bits that it can have. Other patterns have none. */
    private final long[][][] images;

    /** Tabulates {@code map} from its values on the unit vectors of this length. */
    LinearTable(Modulus modulus, int length, UnaryOperator<long[]> map) {
        this.modulus = modulus;
        words = modulus.wordsFor(length);
        // As many as have 16 values at most.
        int digits = switch (modulus.value()) {
            case 2 -> 4;
            case 3, 4 -> 2;
            default -> 1;
        };
        groupBits = digits * modulus.laneBits();
        images = new long[(length + digits - 1) / digits][][];
        for (int group = 0; group < images.length; group++) {
            images[group] = new long[][] {new long[words]};
            for (int digit = 0; digit < digits && group * digits + digit < length; digit++) {
                int unit = group * digits + digit;
                long[] image = map.apply(modulus.vector(length, i -> i == unit ? 1 : 0));
                images[group] = extended(images[group], 1 << (digit * modulus.laneBits()), image);
            }
        }
    }

    /** The images of a group with one more digit, in which a 1 has the value {@code one} and this image. */
    private long[][] extended(long[][] known, int one, long[] image) {
        long[][] all = Arrays.copyOf(known, (modulus.value() - 1) * one + known.length);
        for (int bits = one; bits < all.length; bits++) {
            if (bits % one < known.length) {
                all[bits] = all[bits - one].clone();
                modulus.add(all[bits], image);
            }
        }
        return all;
    }

    long[] apply(long[] vector) {
        long[] image = new long[words];
        for (int group = 0, bit = 0; group < images.length; group++, bit += groupBits) {
            modulus.add(image, images[group][(int) (vector[bit >>> 6] >>> bit) & ((1 << groupBits) - 1)]);
        }
        return image;
    }

    long bytes() {
        return images.length * 16L * (words + 4) * Long.BYTES;
    }
}
