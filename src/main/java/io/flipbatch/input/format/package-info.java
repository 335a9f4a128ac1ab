/**
 * The formats: tables, JSON, line files, drawn grids and judges' inputs. Bytes come in, and the fields of each record
 * go out. Start at {@link FormatChooser}, which picks the reader.
 */
@NullMarked
package io.flipbatch.input.format;

import org.jspecify.annotations.NullMarked;
