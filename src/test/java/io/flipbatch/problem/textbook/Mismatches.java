package io.flipbatch.problem.textbook;

/**
 * Counts the wrong pieces in an Othello row (Baekjoon 13413). One swap fixes a wrong white and a wrong black piece.
 *
 * @param whites the number of white pieces that should be black
 * @param blacks the number of black pieces that should be white
 */
record Mismatches(int whites, int blacks) {
    static Mismatches of(Given given) {
        return of(given, 0, given.n());
    }

    /** Counts the wrong pieces from index {@code from} up to, but not including, index {@code to}. */
    static Mismatches of(Given given, int from, int to) {
        int whites = 0;
        int blacks = 0;
        for (int i = from; i < to; i++) {
            // The character code of W is odd and that of B is even. Using the low bit avoids a branch for each piece.
            whites += given.start().charAt(i) & ~given.target().charAt(i) & 1;
            blacks += ~given.start().charAt(i) & given.target().charAt(i) & 1;
        }
        return new Mismatches(whites, blacks);
    }

    Mismatches plus(Mismatches other) {
        return new Mismatches(whites + other.whites, blacks + other.blacks);
    }

    int swaps() {
        return Math.min(whites, blacks);
    }

    int answer() {
        return Math.max(whites, blacks);
    }
}
