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
 * <p>There are two ways to count. {@link #presses} handles a single candidate solution, in O(cells/64). {@link #scan}
 * handles a block of 2^14 candidates at a time, by the fast Walsh-Hadamard transform that {@link Quarter} explains.
 *
 * <p>The transform only adds and subtracts. For speed, it packs the numbers for four candidates into the 16-bit fields
 * of one {@code long}, so that one addition does the work of four. A negative field borrows 1 from the next field, but
 * pays it back when it becomes non-negative again. An offset ensures that no field is negative at the end.
 */
final class StreamedQuarter implements Quarter {
    /**
     * The largest board that this class supports, in cells. A quarter of such a board has at most about 15,000 presses.
     * The class computes {@code 2 * (presses - limit)} in 16 bits, and ±30,000 still fits.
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
     * The signs with which a cell counts towards four consecutive candidate solutions, packed into four 16-bit fields.
     * The index is the lowest two bits of the cell's mask. For example, mask 0b01 means that the press on the cell
     * alternates from one candidate to the next, so the signs are 1, -1, 1, -1.
     *
     * <p>These are the rows of the 4×4 Hadamard matrix. Using them saves two of the 14 levels of the transform.
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int idBits;

    /** For each cell, the bits of a candidate's id that toggle the press on that cell. */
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
     * Creates the two quarters of the board that {@code numbering} describes: first the quarter in the even rows, and
     * then the quarter in the odd rows. The board may have at most {@link #MAX_CELLS} cells.
     *
     * @param solution the solution that the search starts from, with one bit for each cell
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
            // Visit the blocks in Gray-code order (0, 1, 3, 2, 6, ...), so that only one bit of the ids changes from
            // block to block. Then fillBlock() can update the scores cheaply: it negates the score of each cell that
            // depends on that bit.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(0, Math.min(scores.length + 1, visitor.limit()));
            fillBlock(scores, changedBit, block);
            // Make it cheap to find the candidates with fewer presses than the limit. Each candidate has a 16-bit field
            // in the block. With this offset, transform() leaves 0x8000 + 2 * (presses - limit) in the field, so its
            // top bit is 0 exactly when presses < limit. Only block[0] needs the offset, because transform() adds
            // block[0] to every element.
            block[0] += HIGH_BITS + (scores.length - 2L * limit) * ONES;
            transform(block);
            visitBelowLimit(block, firstId + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << idBits, blocks << BLOCK_BITS);
    }

    /**
     * Fills {@code block} with the input for {@link #transform}, and updates {@code scores} for the next block.
     *
     * @param scores for each cell, +1 if the cell is pressed and -1 if not, packed for the first four candidates of the
     *     block. Each score is added to {@code block[i]}, where i is bits 2 to 13 of the cell's mask
     * @param bit the one bit in which the next block's ids differ from this block's ids. Flipping this bit toggles the
     *     press on each cell whose mask contains the bit, so the scores of these cells are negated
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
