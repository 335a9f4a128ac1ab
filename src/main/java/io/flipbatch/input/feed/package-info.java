/**
 * Hands an input's records out in chunks, and refuses a file whose records together show that they would be misread.
 * Start at {@link Records}.
 */
@NullMarked
package io.flipbatch.input.feed;

import org.jspecify.annotations.NullMarked;
