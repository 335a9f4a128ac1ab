package io.flipbatch.audit;

import io.flipbatch.testset.program.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an audit learnt of one test, or of one table.
 *
 * @param findings those of the input and of its keys
 * @param goals the names of the goals that it meets
 * @param caught the names of the known mistakes that it refutes
 * @param verdicts one for each of the user's programs; none if the input is invalid
 */
public record TestReport(
        String name, List<Finding> findings, Set<String> goals, Set<String> caught, List<Verdict> verdicts) {
    static TestReport of(String name, List<Finding> findings) {
        return new TestReport(name, findings, Set.of(), Set.of(), List.of());
    }

    TestReport with(List<Finding> more, List<Verdict> newVerdicts) {
        return new TestReport(
                name, Stream.concat(findings.stream(), more.stream()).toList(), goals, caught, newVerdicts);
    }
}
