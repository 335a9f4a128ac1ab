/** The options that commands share, their converters, and the configuration file. */
@NullMarked
package io.flipbatch.cli.option;

import org.jspecify.annotations.NullMarked;
