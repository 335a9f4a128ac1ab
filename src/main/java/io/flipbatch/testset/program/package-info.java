/** Users' own programs: running one safely on an input, and searching for an input on which it is wrong. */
@NullMarked
package io.flipbatch.testset.program;

import org.jspecify.annotations.NullMarked;
