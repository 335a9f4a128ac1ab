package io.flipbatch.input;

import io.flipbatch.text.Span;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** An input's records, handed out in windows of bounded size. */
public interface Records {
    /** Whether the input has a column of expected answers. */
    boolean hasExpected();

    /**
     * The next chunks in input order, or none at the end. They stay valid during the next call, so that reading can
     * overlap with solving, but no longer.
     */
    List<Chunk> nextWindow() throws BadInput;

    /**
     * What must stand before any of the input's later lines for them to be read as a file of their own: a table's
     * header, or no bytes for a line file. Empty if the stored bytes cannot be cut at line ends.
     */
    Optional<Span> restart();

    /** Opens the bytes of a file called {@code name}, and works out how they hold records. */
    static Records open(String name, InputStream bytes, ReadOptions options, Limits limits) throws BadInput {
        return new Recogniser(name, DecodedInput.decode(bytes, options.encoding()), options, limits).records();
    }
}
