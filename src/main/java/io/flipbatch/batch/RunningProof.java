package io.flipbatch.batch;

/**
 * The progress of a long search that proves the minimum number of moves for one board. The progress display shows it.
 *
 * @param line the line of the input on which the board's record starts
 * @param since the time of the search's first progress report, from {@link System#nanoTime}
 * @param share how much of the search is done, from 0 to 1
 */
public record RunningProof(long line, long since, double share) {}
