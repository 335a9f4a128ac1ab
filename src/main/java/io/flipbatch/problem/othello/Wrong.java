package io.flipbatch.problem.othello;

import io.flipbatch.problem.Case;

/** How many pieces are white that should be black, and the other way round. */
record Wrong(int whites, int blacks) {
    static Wrong of(Case one) {
        return of(one, 0, one.n());
    }

    /** Counts the pieces in {@code [from, to)}. */
    static Wrong of(Case one, int from, int to) {
        int whites = 0;
        int blacks = 0;
        for (int i = from; i < to; i++) {
            // W is odd and B is even. Arithmetic spares a branch for each piece.
            whites += one.start().charAt(i) & ~one.target().charAt(i) & 1;
            blacks += ~one.start().charAt(i) & one.target().charAt(i) & 1;
        }
        return new Wrong(whites, blacks);
    }

    Wrong plus(Wrong other) {
        return new Wrong(whites + other.whites, blacks + other.blacks);
    }

    int swaps() {
        return Math.min(whites, blacks);
    }

    int answer() {
        return Math.max(whites, blacks);
    }
}
