/**
 * Files: bytes come in, and are written whole or not at all, without destroying anything; large files are read ahead.
 * Start at {@link AtomicFile} and {@link Ledger}.
 */
@NullMarked
package io.flipbatch.io;

import org.jspecify.annotations.NullMarked;
