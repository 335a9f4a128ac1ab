package io.flipbatch.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an audit learnt of one test, or of one data set.
 *
 * @param findings those of the input and of its keys; the audit adds those that come from the rest of the set
 * @param goals the names of the goals that it meets
 * @param caught the names of the known mistakes that it refutes
 * @param digest of a test's words, which tells its duplicates
 */
public record TestReport(
        String name,
        List<Finding> findings,
        Set<String> goals,
        Set<String> caught,
        @Nullable String digest) {
    public TestReport {
        findings = new ArrayList<>(findings);
    }

    public TestReport(String name, List<Finding> findings) {
        this(name, findings, Set.of(), Set.of(), null);
    }
}
