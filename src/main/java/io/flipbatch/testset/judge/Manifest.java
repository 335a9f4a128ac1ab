package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.util.List;
import java.util.Set;

/** A judge's file that decides which tests are used. Names are paths from that file's folder. */
interface Manifest {
    /** The inputs that it counts or lists, whether or not they are there. A judge may still have to generate them. */
    Set<String> listed();

    default List<TestFiles> unused(List<TestFiles> tests) {
        Set<String> listed = listed();
        return tests.stream().filter(test -> !listed.contains(test.input())).toList();
    }

    /** What to change, so that the judge uses these tests too. */
    List<String> remedy(List<TestFiles> unused);
}
