package io.flipbatch.audit;

import io.flipbatch.testset.program.Program;

/**
 * A program that is to be tried on a set.
 *
 * @param isWrong whether some test must refute it; otherwise it must pass every test
 */
public record Solution(Program program, boolean isWrong) {}
