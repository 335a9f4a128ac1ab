package io.flipbatch.judge;

import io.flipbatch.puzzle.Puzzle;

/** One judge's edition of a puzzle. Implementations are immutable. */
public interface Problem {
    /** The problem's number at the Baekjoon Online Judge. */
    String number();

    Puzzle puzzle();

    Format format();
}
