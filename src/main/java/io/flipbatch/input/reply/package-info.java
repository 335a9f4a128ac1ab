/** TODO */
@NullMarked
package io.flipbatch.input.reply;

import org.jspecify.annotations.NullMarked;
