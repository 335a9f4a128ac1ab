/**
 * Finds the answer inside a longer reply, such as the text that a language model wrote. Only grading with {@code
 * --extract} needs this package. Start reading at {@link Extractors}.
 */
@NullMarked
package io.flipbatch.input.reply;

import org.jspecify.annotations.NullMarked;
