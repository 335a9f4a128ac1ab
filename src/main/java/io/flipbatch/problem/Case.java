package io.flipbatch.problem;

import static java.util.stream.Collectors.joining;

import io.flipbatch.puzzle.Setup;
import java.util.List;

/** One case of a test, with its right answer. */
public record Case(Setup setup, int answer) {
    public int n() {
        return setup.size().columns();
    }

    public String start() {
        return setup.start();
    }

    public String target() {
        return setup.target();
    }

    public boolean isSolvable() {
        return answer >= 0;
    }

    /** The answer file of these cases, exactly as the judge expects it. */
    public static String key(List<Case> cases) {
        return cases.stream().map(one -> one.answer + "\n").collect(joining());
    }

    public static List<Setup> setups(List<Case> cases) {
        return cases.stream().map(Case::setup).toList();
    }
}
