/** TODO */
@NullMarked
package io.flipbatch.input.files;

import org.jspecify.annotations.NullMarked;
