package io.flipbatch.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an audit learnt of one test.
 *
 * @param findings those of the input and of its keys
 * @param goals the names of the goals that it meets
 * @param caught the names of the known mistakes that it refutes
 */
public record TestReport(String name, List<Finding> findings, Set<String> goals, Set<String> caught) {
    public static TestReport of(String name, List<Finding> findings) {
        return new TestReport(name, findings, Set.of(), Set.of());
    }

    TestReport with(List<Finding> more) {
        return new TestReport(
                name, Stream.concat(findings.stream(), more.stream()).toList(), goals, caught);
    }
}
