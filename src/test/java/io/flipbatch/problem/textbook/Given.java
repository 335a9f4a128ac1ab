package io.flipbatch.problem.textbook;

import io.flipbatch.problem.Case;

/** A case as a wrong program sees it, with the right answer for the parts that it gets right. */
record Given(int n, String start, String target, int answer) {
    static Given of(Case one) {
        return new Given(one.size().columns(), one.setup().start(), one.setup().target(), one.answer());
    }

    boolean isSolvable() {
        return answer >= 0;
    }
}
