package io.flipbatch.input;

import java.io.InputStream;
import java.util.List;

/** An input's records, handed out in windows of bounded size. */
public interface Records {
    /** Whether the input has a column of expected answers. */
    boolean hasExpected();

    /**
     * The next chunks in input order, or none at the end. They stay valid during the next call, so that reading can
     * overlap with solving, but no longer.
     */
    List<Chunk> nextWindow() throws BadInput;

    /** Opens the bytes of a file called {@code name}, and works out how they hold records. */
    static Records open(String name, InputStream bytes, ReadOptions options, Limits limits) throws BadInput {
        return new Recogniser(name, Text.decode(bytes, options.encoding()), options, limits).records();
    }
}
