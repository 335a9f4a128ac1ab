/** TODO */
@NullMarked
package io.flipbatch.input.json;

import org.jspecify.annotations.NullMarked;
