package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Counts presses in one quarter of a Lights Out board, without storing the counts. It is used when a table with a count
 * for every candidate solution would be too large.
 *
 * <p>{@link #presses} counts for a single candidate, in O(cells/64). {@link #scan} counts for a block of 2^14
 * candidates at once, by the fast Walsh-Hadamard transform that {@link Quarter} explains.
 *
 * <p>For speed, the transform packs four 16-bit values into each {@code long}, so that one addition does the work of
 * four. A value may overflow into its neighbour along the way. That is harmless: the transform only adds and subtracts,
 * and {@link #scan} makes sure that every final value is between 0 and 65,535.
 */
final class StreamedQuarter implements Quarter {
    /**
     * The largest board that this class supports, in cells. The class counts presses on a quarter of the cells, so a
     * count can reach about 15,000. Twice the count must fit in a signed 16-bit value.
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
     * The rows of the 4×4 Hadamard matrix, each packed into one {@code long}.
     *
     * <p>A row shows how one cell varies over four consecutive candidate solutions: 1 means "as in the first
     * candidate", and -1 means the opposite. For example, the row 1, -1, 1, -1 is for a cell that is pressed in every
     * second candidate. Starting from these rows saves {@link #transform} two of its 14 rounds of additions.
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int idBits;

    /**
     * Says how each cell depends on the id that numbers a candidate solution. If {@code masks[cell]} is 0b101, flipping
     * bit 0 or bit 2 of the id changes the cell from pressed to unpressed, or back.
     */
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
     * Creates two press counters for the black cells of a chessboard colouring: first for the even rows, then for the
     * odd rows. If {@code numbering} is for the white cells, so are the counters. The board may have at most {@link
     * #MAX_CELLS} cells.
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
            // Visit the blocks in Gray-code order (0, 1, 3, 2, 6, ...), where each block number differs from the
            // previous one in a single bit. That lets fillBlock() update its data for the next block, instead of
            // recomputing it.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(0, Math.min(scores.length + 1, visitor.limit()));
            fillBlock(scores, changedBit, block);
            // On its own, transform() would give each candidate the 16-bit value 2 * presses - cells, where cells is
            // scores.length. Add 0x8000 + cells - 2 * limit to get 0x8000 + 2 * (presses - limit). The top bit is then
            // 0 exactly when presses < limit, which is quick to test. Adding to block[0] is enough, because transform()
            // adds block[0] to every element.
            block[0] += HIGH_BITS + (scores.length - 2L * limit) * ONES;
            transform(block);
            visitBelowLimit(block, firstId + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << idBits, blocks << BLOCK_BITS);
    }

    /**
     * Fills {@code block} with the input for {@link #transform}, and updates {@code scores} for the next block. A block
     * is a run of 2^14 consecutively numbered candidate solutions.
     *
     * @param scores four 16-bit values for each cell, one for each of the block's first four candidates. A value is +1
     *     if the candidate presses the cell, and -1 if not
     * @param bit the bit to flip in a candidate's number to reach the next block. If this bit is set in {@code
     *     masks[cell]}, the cell changes between pressed and unpressed, so its scores are negated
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
                // Only the ids below 2^idBits exist. If idBits is less than 14, the block runs past the last id.
                if (id >>> idBits == 0) {
                    int presses = ((char) (block[w] >>> (16 * lane)) - 0x8000) / 2 + limit;
                    visitor.visit(PartialSolutions.pack(presses, id));
                }
            }
        }
    }

    /**
     * Returns the first index, starting at {@code from}, where one of the four 16-bit fields of {@code block[index]}
     * has a top bit of 0. Such a field marks a candidate solution with few enough presses. Returns the length of the
     * array if there is none. This loop runs twice as fast in a small method of its own.
     */
    private static int nextBelowLimit(long[] block, int from) {
        int w = from;
        while (w < BLOCK_WORDS && (~block[w] & HIGH_BITS) == 0) {
            w++;
        }
        return w;
    }
}
