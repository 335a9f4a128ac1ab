/** TODO */
@NullMarked
package io.flipbatch.fault;

import org.jspecify.annotations.NullMarked;
