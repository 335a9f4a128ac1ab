package io.flipbatch.puzzle.lightsout.parity;

import io.flipbatch.bits.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Weights that are too many to keep. A scan works them out a block at a time, and a single one is counted.
 *
 * <p>The choices of a block share their high bits, which fix a sign for each cell; a transform over the low bits does
 * the rest. A word holds four weights of 16 bits. The transform only adds and subtracts, so it treats the word as one
 * number, and borrows between the weights are made good once all are lifted above zero.
 */
final class StreamedWeights implements QuarterWeights {
    /** A board of this many cells has fewer than 2^14 in a quarter, so a weight less a limit fits in 16 bits. */
    static final int MOST_CELLS = 60_000;

    private static final int BLOCK_WORDS = 1 << 12;
    private static final int BLOCK_BITS = 14;
    private static final int PART_BLOCKS = 16;

    private static final long ONES = 0x0001_0001_0001_0001L;
    private static final long TOPS = ONES << 15;

    /** The weights that one pressed cell has under four choices in a row, by the two low bits of its signature. */
    private static final long[] FOUR_SIGNS = {
        word(1, 1, 1, 1), word(1, -1, 1, -1), word(1, 1, -1, -1), word(1, -1, -1, 1)
    };

    private final int rank;
    private final long[] signatures;
    private final Bits pressed;
    private final PressCounter counter;

    /** Takes each cell's signature, with a last bit appended that says whether the solution presses it. */
    private StreamedWeights(int rank, LongStream.Builder marked) {
        long[] cells = marked.build().toArray();
        this.rank = rank;
        signatures = Arrays.stream(cells).map(cell -> cell >>> 1).toArray();
        pressed = Bits.of(cells.length, cell -> (cells[cell] & 1) != 0);
        counter = new PressCounter(rank, signatures, pressed);
    }

    /** The weights of both quarters of a half. */
    static List<QuarterWeights> of(ChessboardHalf half, Bits solution) {
        LongStream.Builder[] cells = {LongStream.builder(), LongStream.builder()};
        half.forEachCell((quarter, cell, signature) -> cells[quarter].add(2 * signature + solution.bit(cell)));
        return List.of(new StreamedWeights(half.rank(0), cells[0]), new StreamedWeights(half.rank(1), cells[1]));
    }

    private static long word(long first, long second, long third, long fourth) {
        return first + (second << 16) + (third << 32) + (fourth << 48);
    }

    @Override
    public int at(long choice) {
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
            // In Gray-code order, the next block differs in one bit.
            int changedBit = BLOCK_BITS + Integer.numberOfTrailingZeros(step + 1);
            int limit = Math.max(-terms.length, Math.min(terms.length + 1, visitor.limit()));
            scatter(terms, changedBit, block);
            // The transform adds the first word to all. A weight below the limit is then one with a clear top bit.
            block[0] += TOPS - limit * ONES;
            transform(block);
            visitLight(block, first + ((long) (step ^ (step >> 1)) << BLOCK_BITS), limit, visitor);
        }
        return Math.min(1L << rank, blocks << BLOCK_BITS);
    }

    /** Fills the block with the cells' terms, and negates for the next block those whose signature has a bit. */
    private void scatter(long[] terms, int bit, long[] block) {
        Arrays.fill(block, 0);
        for (int cell = 0; cell < terms.length; cell++) {
            block[((int) signatures[cell] >>> 2) & (BLOCK_WORDS - 1)] += terms[cell];
            long negate = -((signatures[cell] >>> bit) & 1);
            terms[cell] = (terms[cell] ^ negate) - negate;
        }
    }

    private static void transform(long[] block) {
        threeLevels(block, 1);
        threeLevels(block, 8);
        threeLevels(block, 64);
        threeLevels(block, 512);
    }

    /** Three levels of the transform at once, since loads and stores cost more than the sums. */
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

    private void visitLight(long[] block, long first, int limit, Visitor visitor) {
        for (int w = nextLight(block, 0); w < BLOCK_WORDS; w = nextLight(block, w + 1)) {
            for (long light = ~block[w] & TOPS; light != 0; light &= light - 1) {
                int lane = Long.numberOfTrailingZeros(light) / 16;
                long choice = first + 4L * w + lane;
                // A low rank has fewer choices than a block.
                if (choice >>> rank == 0) {
                    visitor.visit(QuarterChoices.key((char) (block[w] >>> (16 * lane)) - 0x8000 + limit, choice));
                }
            }
        }
    }

    /** Nearly all words are passed over, which a loop with nothing else in it does twice as fast. */
    private static int nextLight(long[] block, int from) {
        int w = from;
        while (w < BLOCK_WORDS && (~block[w] & TOPS) == 0) {
            w++;
        }
        return w;
    }
}
