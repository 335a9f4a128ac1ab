package io.flipbatch.testset.judge;

import io.flipbatch.testset.layout.TestFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * CMS's {@code task.yaml}. It reads {@code input/input0.txt} and onwards, as many as {@code gen/GEN} has test lines or,
 * without that file, as {@code n_input} says. Where both are there, they must agree.
 */
record CmsManifest(int count, boolean hasGen) implements Manifest {
    private static final Pattern TEST_LINE = Pattern.compile("\\s*([^#\\s]|#\\s*COPY:).*");

    static Optional<Manifest> read(String yaml, Optional<String> gen) throws IOException {
        if (gen.isPresent()) {
            long lines = gen.get().lines().filter(TEST_LINE.asMatchPredicate()).count();
            return Optional.of(new CmsManifest((int) lines, true));
        }
        Object count = Documents.yaml(yaml).get("n_input");
        return count == null
                ? Optional.empty()
                : Optional.of(new CmsManifest(Documents.count(count, "n_input"), false));
    }

    private static String input(int number) {
        return "input/input" + number + ".txt";
    }

    @Override
    public Set<String> listed() {
        return IntStream.range(0, count).mapToObj(CmsManifest::input).collect(Collectors.toSet());
    }

    @Override
    public List<String> remedy(List<TestFiles> unused) {
        int total = count + unused.size();
        List<String> lines = new ArrayList<>(
                Documents.renames(unused, i -> input(count + i), i -> "output/output" + (count + i) + ".txt"));
        if (hasGen) {
            lines.add("Copy the inputs from " + input(count) + " on into gen/, and end gen/GEN with:");
            IntStream.range(count, total).forEach(number -> lines.add("  #COPY: gen/input" + number + ".txt"));
        }
        lines.add("In task.yaml, write n_input: " + total);
        return lines;
    }
}
