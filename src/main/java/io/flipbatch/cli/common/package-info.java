/** TODO */
@NullMarked
package io.flipbatch.cli.common;

import org.jspecify.annotations.NullMarked;
