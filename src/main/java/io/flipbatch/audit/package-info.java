/** Finding what is invalid, wrong, repeated or weak in a test set. */
@NullMarked
package io.flipbatch.audit;

import org.jspecify.annotations.NullMarked;
