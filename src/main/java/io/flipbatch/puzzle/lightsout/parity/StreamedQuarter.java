package io.flipbatch.puzzle.lightsout.parity;

import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.EVEN;
import static io.flipbatch.puzzle.lightsout.parity.SolutionNumbering.ODD;

import io.flipbatch.bits.Bits;
import io.flipbatch.bits.BitsBuilder;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Counts the presses in one quarter of a Lights Out board on demand, to save memory. The search uses this class when
 * there are too many candidates (possible sets of presses) to keep all their counts in a table.
 *
 * <p>{@link #presses} handles a single candidate, in O(cells/64). {@link #scan} handles a block of 2^14 candidates at
 * once, by the fast Walsh-Hadamard transform that {@link Quarter} explains.
 *
 * <p>For speed, the transform packs four 16-bit values into each {@code long}, so that one addition does the work of
 * four. Only the final values must fit in 16 bits, and {@link #scan} makes sure that they do. Any carry between two
 * values in an earlier round cancels out, because the transform only adds and subtracts.
 */
final class StreamedQuarter implements Quarter {
    /**
     * The most cells that a board may have. Each object counts the presses in a quarter of the cells, so a count is at
     * most about 15,000. {@link #scan} needs room for twice that count, with a sign, in 16 bits. That just fits.
     */
    static final int MAX_CELLS = 60_000;

    /**
     * The length of the {@code long[]} that holds one batch of press counts, with four counts in each element. At 32
     * KiB, the array fits in the processor's fastest cache.
     */
    private static final int BLOCK_WORDS = 1 << 12;

    /** {@link #scan} works on blocks of 2^14 = 16,384 candidate solutions at a time. */
    private static final int BLOCK_BITS = 14;

    /**
     * The number of blocks that one thread handles in one task, where a block is 2^14 candidate solutions. Each task
     * starts with a set-up pass over all the cells, and handling several blocks spreads that cost.
     */
    private static final int BLOCKS_PER_CHUNK = 16;

    /** Multiplying a 16-bit value by this constant copies the value into all four 16-bit fields of a {@code long}. */
    private static final long ONES = 0x0001_0001_0001_0001L;

    private static final long HIGH_BITS = ONES << 15;

    /**
     * The results of the first two rounds of the Walsh-Hadamard transform, precomputed so that {@link #transform} needs
     * only 12 rounds instead of 14. Entry m packs the four values {@code (-1)^bitCount(m & x)}, for x = 0, 1, 2 and 3,
     * into one {@code long}. These are the rows of the 4×4 Hadamard matrix.
     */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int idBits;

    /**
     * For each cell, the bits of a solution's id that affect the cell. With the mask 0b101, flipping bit 0 or bit 2 of
     * the id adds or removes the press on that cell.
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
     * Creates the two quarters for one colour of the chessboard. For example, the numbering for black gives the black
     * cells in even rows, followed by the black cells in odd rows. The board may have at most {@link #MAX_CELLS} cells.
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
            // Make the top bit of each 16-bit result show whether its press count has reached the limit. With a limit
            // of 20, 19 presses become 0x7FFE, 20 become 0x8000, and 21 become 0x8002. On its own, transform() would
            // give 2 * presses - cells, where cells is scores.length. The offset below makes up the difference. Adding
            // it to block[0] is enough, because transform() adds block[0] to every element.
            block[0] += (0x8000 + scores.length - 2L * limit) * ONES;
            transform(block);
            visitBelowLimit(block, firstId + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << idBits, blocks << BLOCK_BITS);
    }

    /**
     * Fills {@code block} with the input for the Walsh-Hadamard transform, which counts the presses of 2^14 consecutive
     * candidate solutions. {@link Quarter} explains the algorithm. Each cell adds its score to one element, and bits 2
     * to 13 of {@code masks[cell]} give the index. To save a pass, the same loop also updates {@code scores} for the
     * next call.
     *
     * @param scores for each cell, four values packed into a {@code long}, for the first four of these candidates. A
     *     value is +1 if the candidate presses the cell, and -1 if not
     * @param changedBit the bit to flip in the first candidate's id to get the first id of the next call
     */
    private void fillBlock(long[] scores, int changedBit, long[] block) {
        Arrays.fill(block, 0);
        for (int cell = 0; cell < scores.length; cell++) {
            block[((int) masks[cell] >>> 2) & (BLOCK_WORDS - 1)] += scores[cell];
            long negate = -((masks[cell] >>> changedBit) & 1);
            scores[cell] = (scores[cell] ^ negate) - negate;
        }
    }

    /** Applies the fast Walsh-Hadamard transform to the 2^12 words of the block, in place. */
    private static void transform(long[] block) {
        threeRounds(block, 1);
        threeRounds(block, 8);
        threeRounds(block, 64);
        threeRounds(block, 512);
    }

    /**
     * Does three rounds of {@link #transform} in one pass over the array. A round replaces pairs of elements (x, y)
     * with (x + y, x - y). The paired elements are {@code stride} apart in the first round, and twice as far apart in
     * each later round. One pass is faster than three, because reading and writing the array costs more than the
     * arithmetic.
     */
    private static void threeRounds(long[] block, int stride) {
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
                // The transform always counts presses for 2^14 ids, even if fewer exist. Skip an id that is 2^idBits or
                // more.
                if (id >>> idBits == 0) {
                    int presses = ((char) (block[w] >>> (16 * lane)) - 0x8000) / 2 + limit;
                    visitor.visit(PartialSolutions.pack(presses, id));
                }
            }
        }
    }

    /**
     * Returns the index of the first element, at or after {@code from}, in which one of the four 16-bit fields has a
     * top bit of 0. {@link #scan} uses such a bit to mark a candidate with few enough presses. Returns the length of
     * the array if there is no such element.
     *
     * <p>This loop runs twice as fast in a small method of its own.
     */
    private static int nextBelowLimit(long[] block, int from) {
        int w = from;
        while (w < BLOCK_WORDS && (~block[w] & HIGH_BITS) == 0) {
            w++;
        }
        return w;
    }
}
