/** TODO */
@NullMarked
package io.flipbatch.problem.file;

import org.jspecify.annotations.NullMarked;
