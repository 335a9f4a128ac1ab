package io.flipbatch.batch.stats;

/**
 * A proof that is under way, of the board on a line of the input.
 *
 * @param since when it first reported, by {@link System#nanoTime}
 * @param share how much of it is done, from 0 to 1
 */
public record LongProof(long line, long since, double share) {}
