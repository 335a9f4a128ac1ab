package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.util.List;
import java.util.Set;

/** A Kattis package's {@code problem.yaml}. It lists no tests, but only those in two folders are used. */
record KattisManifest() implements Manifest {
    @Override
    public Set<String> listed() {
        return Set.of();
    }

    /** Other judges have a file of this name too, and no such folders. */
    @Override
    public List<TestFiles> unused(List<TestFiles> tests) {
        List<TestFiles> outside = tests.stream()
                .filter(test -> !test.input().matches("(?s)data/(sample|secret)/.*\\.in"))
                .toList();
        return outside.size() == tests.size() ? List.of() : outside;
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        return List.of("Move each into data/secret, with names like NAME.in and NAME.ans.");
    }
}
