/**
 * Finds puzzle instances that repeat an earlier instance, even if the board is rotated or mirrored. The audit uses it
 * to report duplicates, and the generator uses it to make distinct levels. You can skip it if you only solve data sets.
 * The comparison is exact, and millions of instances fit in a small heap. Start reading at {@link SeenInstances}.
 */
@NullMarked
package io.flipbatch.duplicate;

import org.jspecify.annotations.NullMarked;
