package io.flipbatch.testset.judge;

import static java.util.stream.Collectors.toSet;

import io.flipbatch.testset.layout.TestFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a judge's file says of which tests are used. Names are paths from that file's folder.
 *
 * @param listed the inputs that it counts or lists, whether or not they are there; a judge may still generate them
 * @param archive the zip in which the judge looks for the tests, or empty
 * @param unused picks the tests that the judge would pass over
 * @param remedy says what to change, so that the judge uses those too
 */
record Manifest(
        Set<String> listed,
        String archive,
        UnaryOperator<List<TestFiles>> unused,
        Function<List<TestFiles>, List<String>> remedy) {
    /** The judge uses just these inputs. */
    static Manifest listing(Stream<String> inputs, Function<List<TestFiles>, List<String>> remedy) {
        Set<String> listed = inputs.collect(toSet());
        return new Manifest(listed, "", tests -> allBut(tests, test -> listed.contains(test.input())), remedy);
    }

    /** The judge finds its tests by their names. */
    static Manifest finding(String archive, UnaryOperator<List<TestFiles>> unused, String remedy) {
        return new Manifest(Set.of(), archive, unused, any -> List.of(remedy));
    }

    static List<TestFiles> allBut(List<TestFiles> tests, Predicate<TestFiles> isUsed) {
        return tests.stream().filter(isUsed.negate()).toList();
    }
}
