package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Computes the {@link QuarterWeights} on demand, for boards whose tables of weights would be too large. A scan computes
 * the weights one block at a time. A single weight is counted by a {@link PressCounter}, in O(cells/64).
 *
 * <p>All choices in a block have the same high bits, and those bits fix a sign for each cell. A fast Walsh-Hadamard
 * transform over the low bits then gives all the weights of the block.
 *
 * <p>Each {@code long} holds four weights of 16 bits. The transform only adds and subtracts, so it can treat the whole
 * word as one number. A negative weight borrows from its neighbour in the word, but that does no harm: an offset makes
 * all the final weights non-negative, and the borrows then cancel.
 */
final class StreamedWeights implements QuarterWeights {
    /**
     * The most cells that a board may have. A quarter of such a board has so few cells (about 15,000) that the
     * difference of two of its weights fits in 16 bits.
     */
    static final int MAX_CELLS = 60_000;

    /**
     * The number of words that are transformed together. They take 32 KiB, so that they fit in the processor's fastest
     * cache.
     */
    private static final int BLOCK_WORDS = 1 << 12;

    /** A block holds 2^14 weights, because each of its 2^12 words holds four. */
    private static final int BLOCK_BITS = 14;

    /**
     * The number of blocks that one thread scans at a time. These blocks share the cost of setting up the cells' signs.
     */
    private static final int PART_BLOCKS = 16;

    /** A word in which each of the four 16-bit fields is 1. */
    private static final long ONES = 0x0001_0001_0001_0001L;

    private static final long HIGH_BITS = ONES << 15;

    /**
     * The four rows of the 4×4 Hadamard matrix, each packed into a word. Row s holds what a pressed cell adds to the
     * weights of four consecutive choices, if the two low bits of the cell's signature are s.
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int rank;
    private final long[] signatures;
    private final Bits pressed;
    private final PressCounter counter;

    /**
     * Takes one number for each cell. Its lowest bit says whether the initial solution presses the cell, and its other
     * bits are the cell's signature (see {@link ChessboardHalf}).
     */
    private StreamedWeights(int rank, LongStream.Builder encodedCells) {
        long[] cells = encodedCells.build().toArray();
        this.rank = rank;
        signatures = Arrays.stream(cells).map(cell -> cell >>> 1).toArray();
        pressed = Bits.of(cells.length, cell -> (cells[cell] & 1) != 0);
        counter = new PressCounter(rank, signatures, pressed);
    }

    /**
     * Returns the weights for the even rows and for the odd rows of one chessboard colour. The board may have at most
     * {@link #MAX_CELLS} cells.
     */
    static List<QuarterWeights> of(ChessboardHalf half, Bits solution) {
        LongStream.Builder[] cells = {LongStream.builder(), LongStream.builder()};
        half.forEachCell((quarter, cell, signature) -> cells[quarter].add(2 * signature + solution.bit(cell)));
        return List.of(new StreamedWeights(half.rank(0), cells[0]), new StreamedWeights(half.rank(1), cells[1]));
    }

    private static long word(long first, long second, long third, long fourth) {
        return first + (second << 16) + (third << 32) + (fourth << 48);
    }

    @Override
    public int weightOf(long choice) {
        return 2 * counter.count(choice) - signatures.length;
    }

    private long blocks() {
        return Math.max(1, (1L << rank) >> BLOCK_BITS);
    }

    @Override
    public int parts() {
        return (int) Math.max(1, blocks() / PART_BLOCKS);
    }

    @Override
    public long scan(int part, Visitor visitor) {
        long first = ((long) part * PART_BLOCKS) << BLOCK_BITS;
        long[] terms = new long[signatures.length];
        for (int cell = 0; cell < terms.length; cell++) {
            int sign = 2 * ((pressed.bit(cell) + Long.bitCount(signatures[cell] & first)) & 1) - 1;
            terms[cell] = sign * FOUR_SIGNS[(int) signatures[cell] & 3];
        }
        long[] block = new long[BLOCK_WORDS];
        long blocks = Math.min(PART_BLOCKS, blocks());
        for (int step = 0; step < blocks; step++) {
            // The blocks are visited in Gray-code order, so the number of the next block differs in only one bit.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(-terms.length, Math.min(terms.length + 1, visitor.limit()));
            scatter(terms, changedBit, block);
            // The transform adds the first word to every word, so this adds 0x8000 - limit to every weight. A weight is
            // then below the limit if and only if its top bit is clear.
            block[0] += HIGH_BITS - limit * ONES;
            transform(block);
            visitLight(block, first + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << rank, blocks << BLOCK_BITS);
    }

    /**
     * Fills the block with the input of the Walsh-Hadamard transform, by adding each cell's term at the index that its
     * signature gives. It also prepares the next block, by negating the term of each cell whose signature has this bit
     * set.
     */
    private void scatter(long[] terms, int bit, long[] block) {
        Arrays.fill(block, 0);
        for (int cell = 0; cell < terms.length; cell++) {
            block[((int) signatures[cell] >>> 2) & (BLOCK_WORDS - 1)] += terms[cell];
            long negate = -((signatures[cell] >>> bit) & 1);
            terms[cell] = (terms[cell] ^ negate) - negate;
        }
    }

    /** Applies the fast Walsh-Hadamard transform to the 2^12 words of the block, in place. */
    private static void transform(long[] block) {
        threeLevels(block, 1);
        threeLevels(block, 8);
        threeLevels(block, 64);
        threeLevels(block, 512);
    }

    /**
     * Does three levels of the Walsh-Hadamard transform in one pass (a radix-8 butterfly), because the loads and stores
     * cost more than the additions.
     */
    private static void threeLevels(long[] block, int stride) {
        for (int group = 0; group < BLOCK_WORDS / 8; group++) {
            int i = (8 * (group & -stride)) | (group & (stride - 1));
            long a = block[i] + block[i + stride];
            long b = block[i] - block[i + stride];
            long c = block[i + 2 * stride] + block[i + 3 * stride];
            long d = block[i + 2 * stride] - block[i + 3 * stride];
            long e = block[i + 4 * stride] + block[i + 5 * stride];
            long f = block[i + 4 * stride] - block[i + 5 * stride];
            long g = block[i + 6 * stride] + block[i + 7 * stride];
            long h = block[i + 6 * stride] - block[i + 7 * stride];
            block[i] = (a + c) + (e + g);
            block[i + stride] = (b + d) + (f + h);
            block[i + 2 * stride] = (a - c) + (e - g);
            block[i + 3 * stride] = (b - d) + (f - h);
            block[i + 4 * stride] = (a + c) - (e + g);
            block[i + 5 * stride] = (b + d) - (f + h);
            block[i + 6 * stride] = (a - c) - (e - g);
            block[i + 7 * stride] = (b - d) - (f - h);
        }
    }

    /** Passes each choice in the transformed block to the visitor if its weight is below the limit. */
    private void visitLight(long[] block, long first, int limit, Visitor visitor) {
        for (int w = nextLight(block, 0); w < BLOCK_WORDS; w = nextLight(block, w + 1)) {
            for (long light = ~block[w] & HIGH_BITS; light != 0; light &= light - 1) {
                int lane = Long.numberOfTrailingZeros(light) / 16;
                long choice = first + 4L * w + lane;
                // If there are fewer than 2^14 choices, the end of the block holds no real choices.
                if (choice >>> rank == 0) {
                    visitor.visit(QuarterChoices.key((char) (block[w] >>> (16 * lane)) - 0x8000 + limit, choice));
                }
            }
        }
    }

    /**
     * Returns the index of the next word that holds a weight below the limit, or the length of the block. Nearly all
     * words are skipped, and this separate small loop skips them twice as fast.
     */
    private static int nextLight(long[] block, int from) {
        int w = from;
        while (w < BLOCK_WORDS && (~block[w] & HIGH_BITS) == 0) {
            w++;
        }
        return w;
    }
}
