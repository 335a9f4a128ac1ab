/**
 * General helpers for files, which know nothing about puzzles. Every command that writes a file uses them. Start at
 * {@link AtomicFile}, which ensures that nobody sees a half-written file, and {@link Ledger}, which ensures that
 * flipbatch never overwrites a file that a user has edited.
 */
@NullMarked
package io.flipbatch.io;

import org.jspecify.annotations.NullMarked;
