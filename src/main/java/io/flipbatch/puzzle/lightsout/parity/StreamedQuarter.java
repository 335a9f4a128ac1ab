package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Counts the presses that each solution of a Lights Out board makes in one quarter of the cells, without storing the
 * counts. It is used when a table of all the counts would be too large.
 *
 * <p>One fast Walsh-Hadamard transform gives a block of 2^14 counts, as {@link Quarter} explains. A single count comes
 * from a {@link PressCounter} instead, in O(cells/64).
 *
 * <p>For speed, each {@code long} holds four sums of 16 bits, which are added or subtracted in one operation. A
 * negative sum borrows from its neighbour in the word, but that does no harm: an offset makes all the final sums
 * non-negative, and the borrows then cancel.
 */
final class StreamedQuarter implements Quarter {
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
    private static final int BLOCKS_PER_CHUNK = 16;

    /** A word in which each of the four 16-bit fields is 1. */
    private static final long ONES = 0x0001_0001_0001_0001L;

    private static final long HIGH_BITS = ONES << 15;

    /**
     * The rows of the 4×4 Hadamard matrix, each packed into one word of four 16-bit fields. They let one addition
     * update four sums, which does the first two levels of the Walsh-Hadamard transform.
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int idBits;
    private final long[] masks;
    private final Bits pressed;
    private final PressCounter counter;

    private StreamedQuarter(int idBits, long[] masks, Bits pressed) {
        this.idBits = idBits;
        this.masks = masks;
        this.pressed = pressed;
        counter = new PressCounter(idBits, masks, pressed);
    }

    /**
     * Returns the press counters for the cells of one chessboard colour: first for the even rows, and then for the odd
     * rows. The board may have at most {@link #MAX_CELLS} cells.
     */
    static Quarter[] of(SolutionNumbering numbering, Bits solution) {
        LongStream.Builder[] masks = {LongStream.builder(), LongStream.builder()};
        BitsBuilder[] pressed = {new BitsBuilder(numbering.cells(EVEN)), new BitsBuilder(numbering.cells(ODD))};
        numbering.forEachCell((rowParity, cell, mask) -> {
            masks[rowParity].add(mask);
            pressed[rowParity].append(solution.bit(cell), 1);
        });
        Quarter even =
                new StreamedQuarter(numbering.idBits(EVEN), masks[EVEN].build().toArray(), pressed[EVEN].build());
        Quarter odd =
                new StreamedQuarter(numbering.idBits(ODD), masks[ODD].build().toArray(), pressed[ODD].build());
        return new Quarter[] {even, odd};
    }

    private static long word(long first, long second, long third, long fourth) {
        return first + (second << 16) + (third << 32) + (fourth << 48);
    }

    @Override
    public int presses(long id) {
        return counter.count(id);
    }

    private long blocks() {
        return Math.max(1, (1L << idBits) >> BLOCK_BITS);
    }

    @Override
    public int chunks() {
        return (int) Math.max(1, blocks() / BLOCKS_PER_CHUNK);
    }

    @Override
    public long scan(int chunk, Visitor visitor) {
        long firstId = ((long) chunk * BLOCKS_PER_CHUNK) << BLOCK_BITS;
        long[] scores = new long[masks.length];
        for (int cell = 0; cell < scores.length; cell++) {
            int sign = 2 * ((pressed.bit(cell) + Long.bitCount(masks[cell] & firstId)) & 1) - 1;
            scores[cell] = sign * FOUR_SIGNS[(int) masks[cell] & 3];
        }
        long[] block = new long[BLOCK_WORDS];
        long blocks = Math.min(BLOCKS_PER_CHUNK, blocks());
        for (int step = 0; step < blocks; step++) {
            // Visit the blocks in Gray-code order, in which each block number differs from the previous number in only
            // one bit. fillBlock() can then prepare the next block cheaply, by changing some signs.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(0, Math.min(scores.length + 1, visitor.limit()));
            fillBlock(scores, changedBit, block);
            // Add an offset, so that each 16-bit field of the block will end as 0x8000 + 2 * (presses - limit). The top
            // bit of a field is then clear if presses < limit, which is cheap to test. The transform adds block[0] to
            // every word, so only block[0] needs the offset.
            block[0] += HIGH_BITS + (scores.length - 2L * limit) * ONES;
            transform(block);
            visitBelowLimit(block, firstId + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << idBits, blocks << BLOCK_BITS);
    }

    /**
     * Fills {@code block} with the input of the Walsh-Hadamard transform, by adding each cell's score to the word that
     * the cell's bit mask selects.
     *
     * <p>The same loop prepares the scores for the next block: it negates the score of each cell whose mask has {@code
     * bit} set.
     */
    private void fillBlock(long[] scores, int bit, long[] block) {
        Arrays.fill(block, 0);
        for (int cell = 0; cell < scores.length; cell++) {
            block[((int) masks[cell] >>> 2) & (BLOCK_WORDS - 1)] += scores[cell];
            long negate = -((masks[cell] >>> bit) & 1);
            scores[cell] = (scores[cell] ^ negate) - negate;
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
     * Passes each entry of the block that has fewer than {@code limit} presses to the visitor. The entries have
     * consecutive ids, starting at {@code firstId}.
     */
    private void visitBelowLimit(long[] block, long firstId, int limit, Visitor visitor) {
        for (int w = nextBelowLimit(block, 0); w < BLOCK_WORDS; w = nextBelowLimit(block, w + 1)) {
            for (long below = ~block[w] & HIGH_BITS; below != 0; below &= below - 1) {
                int lane = Long.numberOfTrailingZeros(below) / 16;
                long id = firstId + 4L * w + lane;
                // A block always has 2^14 slots. If there are fewer candidates than that, ignore the unused slots.
                if (id >>> idBits == 0) {
                    int presses = ((char) (block[w] >>> (16 * lane)) - 0x8000) / 2 + limit;
                    visitor.visit(PartialSolutions.pack(presses, id));
                }
            }
        }
    }

    /**
     * Returns the index of the next word that holds a count below the limit, or the length of the block. Nearly all
     * words are skipped, and this separate small loop skips them twice as fast.
     */
    private static int nextBelowLimit(long[] block, int from) {
        int w = from;
        while (w < BLOCK_WORDS && (~block[w] & HIGH_BITS) == 0) {
            w++;
        }
        return w;
    }
}
