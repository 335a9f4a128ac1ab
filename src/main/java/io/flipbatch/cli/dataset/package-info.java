/** TODO */
@NullMarked
package io.flipbatch.cli.dataset;

import org.jspecify.annotations.NullMarked;
