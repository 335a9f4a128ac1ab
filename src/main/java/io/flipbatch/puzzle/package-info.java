/** What every puzzle is made of: cells, instances, moves and outcomes. Nothing here knows of files. */
@NullMarked
package io.flipbatch.puzzle;

import org.jspecify.annotations.NullMarked;
