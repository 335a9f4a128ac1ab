/**
 * What {@code audit --fix} does: a folder's tests go in, and their white space is mended in place, or the reason is
 * given why it was not. Start at {@link io.flipbatch.testset.fix.Mender}.
 */
@NullMarked
package io.flipbatch.testset.fix;

import org.jspecify.annotations.NullMarked;
