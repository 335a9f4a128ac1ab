package io.flipbatch.problem.textbook;

/** How many pieces are white that should be black, and the other way round. */
record Mismatches(int whites, int blacks) {
    static Mismatches of(Given one) {
        return of(one, 0, one.n());
    }

    /** Counts the pieces in {@code [from, to)}. */
    static Mismatches of(Given one, int from, int to) {
        int whites = 0;
        int blacks = 0;
        for (int i = from; i < to; i++) {
            // W is odd and B is even. Arithmetic spares a branch for each piece.
            whites += one.start().charAt(i) & ~one.target().charAt(i) & 1;
            blacks += ~one.start().charAt(i) & one.target().charAt(i) & 1;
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
