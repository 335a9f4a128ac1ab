package io.flipbatch.testset.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flipbatch.problem.NoAnswer;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.Case;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.CountingOutputStream;

/**
 * A test input that flipbatch has solved, so it can check the output of a user's {@link Program} on this input. The
 * expected output itself is not stored, only its length.
 *
 * @param opener opens a new stream of the input on each call
 * @param keyBytes the length of the expected output, which determines how much a program may print
 */
public record SolvedInput(Problem problem, IOSupplier<InputStream> opener, long keyBytes) {
    /**
     * Solves an input, and records how many bytes its expected output has. Throws {@link NoAnswer} if the input is
     * invalid or the solver gives up.
     */
    public static SolvedInput of(Problem problem, IOSupplier<InputStream> opener) throws IOException {
        try (InputStream input = opener.get();
                CountingOutputStream key = new CountingOutputStream(OutputStream.nullOutputStream())) {
            problem.writeKey(input, key);
            return new SolvedInput(problem, opener, key.getByteCount());
        }
    }

    static SolvedInput of(Problem problem, List<Case> cases) {
        byte[] input = problem.format().write(Case.setups(cases)).getBytes(UTF_8);
        return new SolvedInput(
                problem,
                () -> new ByteArrayInputStream(input),
                problem.key(cases).length());
    }
}
