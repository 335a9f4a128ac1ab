package io.flipbatch.io;

import java.io.IOException;
import java.io.InputStream;

/**
 * A base class that implements the single-byte {@code read()}, so that a subclass only has to implement reading into an
 * array.
 */
public abstract class BulkInputStream extends InputStream {
    @Override
    public abstract int read(byte[] buffer, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] single = new byte[1];
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
    }
}
