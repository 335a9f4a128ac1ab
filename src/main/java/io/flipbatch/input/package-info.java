/**
 * What all formats share. {@link InputFinder} finds the files, a {@link FormatReader} finds the fields of each record,
 * {@link FieldInterpreter} gives them their meaning, and {@link BlockReader} hands the entries out in chunks, while
 * it runs each {@link FileCheck} on them.
 */
@NullMarked
package io.flipbatch.input;

import org.jspecify.annotations.NullMarked;
