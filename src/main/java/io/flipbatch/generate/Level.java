package io.flipbatch.generate;

import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Outcome;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Setup;

/** One generated puzzle, together with the result of solving it. */
record Level(Setup setup, Instance instance, Outcome outcome) {
    static Level of(Puzzle puzzle, Setup setup) {
        Instance instance = puzzle.read(setup);
        return new Level(setup, instance, instance.solve(Instance.DEFAULT_EFFORT));
    }
}
