/** Files that are written whole or not at all, and the CSV and JSON that go into them. */
@NullMarked
package io.flipbatch.io;

import org.jspecify.annotations.NullMarked;
