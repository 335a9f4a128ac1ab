/**
 * Finds instances that repeat an earlier one, even turned or mirrored: instances come in, and the earlier twin of each
 * goes out. It is exact, and holds millions in a small heap. Start at {@link SeenInstances}.
 */
@NullMarked
package io.flipbatch.duplicate;

import org.jspecify.annotations.NullMarked;
