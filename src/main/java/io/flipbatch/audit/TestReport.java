package io.flipbatch.audit;

import io.flipbatch.problem.cases.Requirement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of auditing one contest test, or one data set file.
 *
 * @param name the path of the test's input, or of the data set file
 * @param findings the errors and warnings about the input and its answer keys. The list is mutable, because {@link
 *     Audit} later adds findings that depend on other files, such as duplicates
 * @param met the requirements for a good test set that this test meets, such as "include a largest board with no
 *     solution"
 * @param digest a hash of the input, used to find duplicate tests. The hash ignores white space, and is null for a data
 *     set or an unreadable input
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
