package io.flipbatch.batch;

/**
 * The progress of a long search that proves the minimum of one board.
 *
 * @param since the time of its first progress report, by {@link System#nanoTime}
 * @param share how much of the search is done, from 0 to 1
 */
public record RunningProof(long line, long since, double share) {}
