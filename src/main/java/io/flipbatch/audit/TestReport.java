package io.flipbatch.audit;

import io.flipbatch.problem.cases.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an audit found out about one test, or about one data set file.
 *
 * @param name the path of the test's input, or of the data set file
 * @param findings the findings about the input and its answer keys. The list is mutable, because {@link Audit} later
 *     adds findings that depend on other files, such as duplicates
 * @param met the extreme inputs that the test contains, and the known wrong programs that it catches
 * @param digest a hash of the input that ignores white space, used to find duplicate tests. It is null for a data set
 *     or an unreadable input
 */
public record TestReport(
        String name,
        List<Finding> findings,
        Set<Requirement> met,
        @Nullable String digest) {
    public TestReport {
        findings = new ArrayList<>(findings);
    }

    public TestReport(String name, List<Finding> findings) {
        this(name, findings, Set.of(), null);
    }
}
