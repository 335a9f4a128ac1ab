package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Computes the weight (pressed cells minus unpressed cells) of each way to press one quarter of the board, without
 * storing the results. It is used when a table of all the weights would be too large.
 *
 * <p>The ways are numbered, and their weights are computed in blocks of 2^14 consecutive numbers. One fast
 * Walsh-Hadamard transform gives all the weights of a block. A single weight is counted by a {@link PressCounter}
 * instead, in O(cells/64).
 *
 * <p>For speed, each {@code long} holds four weights of 16 bits, which are added or subtracted in one operation. A
 * negative weight borrows from its neighbour in the word, but that does no harm: an offset makes all the final weights
 * non-negative, and the borrows then cancel.
 */
final class StreamedWeights implements QuarterWeights {
    /**
     * The largest board that this class supports, in cells. The class keeps its sums in 16 bits. Each sum adds +1 or -1
     * for a quarter of the cells (about 15,000), so even the difference of two sums cannot overflow.
     */
    static final int MAX_CELLS = 60_000;

    /**
     * The number of words that are transformed together. They take 32 KiB, so that they fit in the processor's fastest
     * cache.
     */
    private static final int BLOCK_WORDS = 1 << 12;

    /**
     * The presses of 2^14 candidate solutions are counted together, in one block. A block has 2^12 words, and each word
     * holds four counts.
     */
    private static final int BLOCK_BITS = 14;

    /**
     * The number of blocks that one thread handles in one task, where a block is 2^14 candidate solutions. Each task
     * starts with a set-up pass over all the cells, and handling several blocks spreads that cost.
     */
    private static final int PART_BLOCKS = 16;

    /** A word in which each of the four 16-bit fields is 1. */
    private static final long ONES = 0x0001_0001_0001_0001L;

    private static final long HIGH_BITS = ONES << 15;

    /**
     * The four ways in which one cell can add to the scores of four consecutive candidate solutions. A cell adds +1 if
     * a candidate presses it, and -1 if not. The four values are packed into one word, so that one addition updates all
     * four scores. Each cell uses one of these words, or its negative. (They are the rows of the 4×4 Hadamard matrix.)
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int rank;
    private final long[] signatures;
    private final Bits pressed;
    private final PressCounter counter;

    /**
     * Prepares to count how many of the given cells each candidate solution presses. Each candidate is identified by a
     * number x, which has {@code rank} bits.
     *
     * @param encodedCells one value for each cell. Its lowest bit is 1 if candidate 0 presses the cell, and its other
     *     bits are a mask. Candidate x does the opposite of candidate 0 at this cell if {@code mask & x} has an odd
     *     number of 1 bits
     */
    private StreamedWeights(int rank, LongStream.Builder encodedCells) {
        long[] cells = encodedCells.build().toArray();
        this.rank = rank;
        signatures = Arrays.stream(cells).map(cell -> cell >>> 1).toArray();
        pressed = Bits.of(cells.length, cell -> (cells[cell] & 1) != 0);
        counter = new PressCounter(rank, signatures, pressed);
    }

    /**
     * Returns two objects that count the presses of candidate solutions. Together they cover half of the board: the
     * cells of one colour on a chessboard. The first object covers the even rows, and the second covers the odd rows.
     * The board may have at most {@link #MAX_CELLS} cells.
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
            // Visit the blocks of candidates in Gray-code order, in which the numbers of two successive blocks differ
            // in only one bit. scatter() can then prepare the next block cheaply, by changing some signs.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(-terms.length, Math.min(terms.length + 1, visitor.limit()));
            scatter(terms, changedBit, block);
            // Make it cheap to find the scores that are below the limit. Each word of the block will hold four 16-bit
            // scores. Adding 0x8000 - limit to a score leaves its top bit clear if and only if score < limit, so one
            // AND can test all four. It is enough to add this to block[0], because the transform adds block[0] to every
            // word.
            block[0] += HIGH_BITS - limit * ONES;
            transform(block);
            visitLight(block, first + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << rank, blocks << BLOCK_BITS);
    }

    /**
     * Prepares to count the presses of a block of candidate solutions, by filling {@code block} with the input of the
     * Walsh-Hadamard transform. {@code terms} has one entry for each cell, with +1 for "pressed" and -1 for "not
     * pressed". Each entry is added to the word that the cell's bit mask in {@link #signatures} selects.
     *
     * <p>The same loop updates {@code terms} for the next block. The numbers of its candidates differ from the current
     * numbers only at the position {@code bit}. So an entry changes sign if the cell's mask has that bit set.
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

    /**
     * Reports the promising candidates in a block to the visitor. A candidate is promising if its weight, which grows
     * with its presses, is below {@code limit}. {@code first} is the number of the block's first candidate.
     */
    private void visitLight(long[] block, long first, int limit, Visitor visitor) {
        for (int w = nextLight(block, 0); w < BLOCK_WORDS; w = nextLight(block, w + 1)) {
            for (long light = ~block[w] & HIGH_BITS; light != 0; light &= light - 1) {
                int lane = Long.numberOfTrailingZeros(light) / 16;
                long choice = first + 4L * w + lane;
                // A block always has 2^14 slots. If there are fewer candidates than that, ignore the unused slots.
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
