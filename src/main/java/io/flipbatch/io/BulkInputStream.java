package io.flipbatch.io;

import java.io.IOException;
import java.io.InputStream;

/**
 * A base class for input streams that only need to implement reading into an array. It implements reading a single
 * byte.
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
